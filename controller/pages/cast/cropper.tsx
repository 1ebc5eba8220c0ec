import { select } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity } from 'd3-zoom';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Problem, useAttempt } from '../controls/attempt.tsx';
import { RequestButton } from '../controls/request-button.tsx';
import type { Area, Picture } from '../media/pictures.ts';

/** In CSS pixels. A portrait's shape is 4:5. */
const FRAME = { width: 240, height: 300 };
const MOST_ZOOM = 8;
const KEY_STEP_PX = 12;
const KEY_MOVES: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const KEY_ZOOMS: Record<string, number> = { '+': 1.15, '=': 1.15, '-': 1 / 1.15 };

interface Props {
  picture: Picture;
  /** Gets what is in the frame, in the picture's own pixels. If it throws, the message is shown. */
  onCrop: (area: Area) => Promise<unknown>;
}

/** The picture moves behind a fixed frame, and always fills it. */
export function Cropper({ picture, onCrop }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const [{ x, y, k }, setTransform] = useState(zoomIdentity);
  const [attempt, problem] = useAttempt();
  const cover = Math.max(FRAME.width / picture.width, FRAME.height / picture.height);
  const [width, height] = [picture.width * cover, picture.height * cover];
  const zoomer = useMemo(
    () =>
      zoom<HTMLDivElement, unknown>()
        .scaleExtent([1, MOST_ZOOM])
        .translateExtent([
          [0, 0],
          [width, height],
        ])
        .on('zoom', ({ transform }: D3ZoomEvent<HTMLDivElement, unknown>) => setTransform(transform)),
    [width, height],
  );
  const target = () => select(frame.current as HTMLDivElement);
  useLayoutEffect(() => {
    // In a tall picture, the face is seldom as low as the middle.
    const start = zoomIdentity.translate((FRAME.width - width) / 2, (FRAME.height - height) / 4);
    target().call(zoomer).call(zoomer.transform, start);
  }, [zoomer]);

  function onKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey) return;
    const [move, factor] = [KEY_MOVES[event.key], KEY_ZOOMS[event.key]];
    if (move) zoomer.translateBy(target(), (move[0] * KEY_STEP_PX) / k, (move[1] * KEY_STEP_PX) / k);
    if (factor) zoomer.scaleBy(target(), factor);
    if (move || factor) event.preventDefault();
  }

  const scale = cover * k;
  const area = { x: -x / scale, y: -y / scale, width: FRAME.width / scale, height: FRAME.height / scale };
  return (
    <>
      <div class="cropper">
        <div
          ref={frame}
          class="crop-frame"
          style={{ width: `${FRAME.width}px`, height: `${FRAME.height}px` }}
          role="application"
          aria-label="The picture in its frame. The arrow keys move it, and plus and minus zoom."
          // biome-ignore lint/a11y/noNoninteractiveTabindex: The keys move the picture.
          tabIndex={0}
          onKeyDown={onKey}
        >
          <img
            src={picture.image.src}
            alt=""
            draggable={false}
            style={{ width: `${width}px`, height: `${height}px`, transform: `translate(${x}px, ${y}px) scale(${k})` }}
          />
        </div>
      </div>
      <label class="setting">
        Zoom
        <input
          type="range"
          class="grow"
          min={0}
          max={Math.log2(MOST_ZOOM)}
          step={0.05}
          value={Math.log2(k)}
          aria-valuetext={`${Math.round(k * 100)}%`}
          onInput={(event) => zoomer.scaleTo(target(), 2 ** event.currentTarget.valueAsNumber)}
        />
      </label>
      <p class="muted">Drag to move, and pinch or scroll to zoom.</p>
      <Problem text={problem} />
      <RequestButton class="primary" onPress={() => attempt(() => onCrop(area))}>
        Use this picture
      </RequestButton>
    </>
  );
}
