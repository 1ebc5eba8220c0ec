import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Rect } from '../../../../wire/cameras.ts';
import { dragged, type Grip, type Moved, nudged } from './snapping.ts';

const SNAP_PX = 7;
/** A press that moves less than this is a click. */
const CLICK_PX = 3;
const KEY_STEP = 0.01;

const WHOLE: Grip = { x: 'whole', y: 'whole' };
const FAR_CORNER: Grip = { x: 'end', y: 'end' };
const EDGES = ['start', null, 'end'] as const;
const HANDLES: Grip[] = EDGES.flatMap((x) => EDGES.map((y) => ({ x, y }))).filter(({ x, y }) => x || y);

const ARROWS: Record<string, { x: number; y: number }> = {
  ArrowLeft: { x: -KEY_STEP, y: 0 },
  ArrowRight: { x: KEY_STEP, y: 0 },
  ArrowUp: { x: 0, y: -KEY_STEP },
  ArrowDown: { x: 0, y: KEY_STEP },
};

const percent = (share: number): string => `${share * 100}%`;

export const styleOf = ({ x, y, width, height }: Rect): Record<string, string> => ({
  left: percent(x),
  top: percent(y),
  width: percent(width),
  height: percent(height),
});

interface Props {
  name: string;
  class: string;
  rect: Rect;
  /** The boxes that it snaps to. */
  others: Rect[];
  /** The id of the text that explains the keys. */
  help: string;
  /** It has been let go in a new place. */
  onMove: (rect: Rect) => void;
  onDelete: () => void;
  children: ComponentChildren;
}

/** A rectangle on the canvas that is moved and resized, by pointer or by keys. Viewers see only where it is let go. */
export function Box({ name, class: look, rect, others, help, onMove, onDelete, children }: Props) {
  const [moved, setMoved] = useState<Moved | null>(null);
  // Events can come faster than the box is drawn again.
  const latest = useRef(moved);
  const drag = useRef<{ grip: Grip; x: number; y: number; canvas: DOMRect } | null>(null);

  function hold(next: Moved | null): void {
    latest.current = next;
    setMoved(next);
  }

  function cancel(): void {
    drag.current = null;
    hold(null);
  }

  function letGo(): void {
    if (latest.current) onMove(latest.current.rect);
    cancel();
  }

  function grab(event: PointerEvent, grip: Grip): void {
    const held = event.currentTarget as HTMLElement;
    const canvas = held.closest('.layout-canvas')?.getBoundingClientRect();
    if (event.button !== 0 || event.target !== held || !canvas) return;
    held.setPointerCapture(event.pointerId);
    drag.current = { grip, x: event.clientX, y: event.clientY, canvas };
  }

  function follow({ clientX, clientY, ctrlKey, metaKey }: PointerEvent): void {
    if (!drag.current) return;
    const { grip, x, y, canvas } = drag.current;
    if (!latest.current && Math.hypot(clientX - x, clientY - y) < CLICK_PX) return;
    const inShares = (across: number, down: number) => ({ x: across / canvas.width, y: down / canvas.height });
    const reach = ctrlKey || metaKey ? 0 : SNAP_PX;
    hold(dragged(rect, grip, inShares(clientX - x, clientY - y), others, inShares(reach, reach)));
  }

  function press(event: KeyboardEvent): void {
    if (event.target !== event.currentTarget || event.altKey) return;
    const by = ARROWS[event.key];
    if (by) hold(nudged(latest.current?.rect ?? rect, event.shiftKey ? FAR_CORNER : WHOLE, by, others));
    else if (event.key === 'Escape') cancel();
    else if (event.key === 'Delete' || event.key === 'Backspace') onDelete();
    else return;
    event.preventDefault();
  }

  const { x, y } = moved?.guides ?? {};
  return (
    <>
      <div
        class={`layout-box ${look}`}
        style={styleOf(moved?.rect ?? rect)}
        role="application"
        aria-roledescription="movable box"
        aria-label={name}
        aria-describedby={help}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: only this role makes a screen reader pass the arrow keys on
        tabIndex={0}
        onPointerDown={(event) => grab(event, WHOLE)}
        onPointerMove={follow}
        onPointerUp={letGo}
        onPointerCancel={cancel}
        onKeyDown={press}
        onKeyUp={({ key }) => key in ARROWS && letGo()}
        onBlur={letGo}
      >
        {children}
        {HANDLES.map((grip) => (
          <i key={`${grip.x} ${grip.y}`} data-x={grip.x} data-y={grip.y} onPointerDown={(event) => grab(event, grip)} />
        ))}
      </div>
      {x !== undefined && <div class="snap-line" style={styleOf({ x, y: 0, width: 0, height: 1 })} />}
      {y !== undefined && <div class="snap-line" style={styleOf({ x: 0, y, width: 1, height: 0 })} />}
    </>
  );
}
