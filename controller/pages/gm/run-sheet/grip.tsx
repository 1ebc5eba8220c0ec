import { useLayoutEffect, useRef } from 'preact/hooks';

const KEYS: Record<string, -1 | 1> = { ArrowUp: -1, ArrowDown: 1 };

/** What a row is dragged by. With the focus, the arrow keys move the row. */
export function Grip({ of, onMove }: { of: string; onMove: (by: -1 | 1) => void }) {
  const button = useRef<HTMLButtonElement>(null);
  const hasMoved = useRef(false);
  useLayoutEffect(() => {
    // An element loses the focus when it changes places.
    if (hasMoved.current && document.activeElement === document.body) button.current?.focus();
    if (hasMoved.current) button.current?.scrollIntoView({ block: 'nearest' });
    hasMoved.current = false;
  });
  function onKeyDown(event: KeyboardEvent): void {
    const by = KEYS[event.key];
    if (!by) return;
    event.preventDefault();
    hasMoved.current = true;
    onMove(by);
  }
  return (
    <button
      ref={button}
      type="button"
      class="grip quiet"
      aria-label={`Move “${of}” with the up and down keys`}
      title="Drag, or press ↑ or ↓"
      onKeyDown={onKeyDown}
    />
  );
}

/** For those who neither drag nor use the keys. */
export function MoveButtons({ what, onMove }: { what: string; onMove: (by: -1 | 1) => void }) {
  return (
    <span class="row stepper">
      <button type="button" aria-label={`Move the ${what} up`} title="Move up" onClick={() => onMove(-1)}>
        ↑
      </button>
      <button type="button" aria-label={`Move the ${what} down`} title="Move down" onClick={() => onMove(1)}>
        ↓
      </button>
    </span>
  );
}
