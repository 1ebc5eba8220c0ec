import { useRef } from 'preact/hooks';
import { Problem, useAttempt } from '../controls/attempt.tsx';
import { RequestButton } from '../controls/request-button.tsx';
import type { Area, Picture } from '../media/pictures.ts';
import { useZoom } from '../media/use-zoom.ts';
import { ZoomSlider } from '../media/zoom-slider.tsx';

/** In CSS pixels. A portrait's shape is 4:5. */
const FRAME = { width: 240, height: 300 };

interface Props {
  picture: Picture;
  /** Gets what is in the frame, in the picture's own pixels. If it throws, the message is shown. */
  onCrop: (area: Area) => Promise<unknown>;
}

/** The picture moves behind a fixed frame, and always fills it. */
export function Cropper({ picture, onCrop }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const [attempt, problem] = useAttempt();
  const cover = Math.max(FRAME.width / picture.width, FRAME.height / picture.height);
  const [width, height] = [picture.width * cover, picture.height * cover];
  // In a tall picture, the face is seldom as low as the middle.
  const start = { x: (FRAME.width - width) / 2, y: (FRAME.height - height) / 4 };
  const { transform, style, onKey, zoomTo } = useZoom(frame, { width, height }, start);
  const { x, y, k } = transform;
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
          <img src={picture.image.src} alt="" draggable={false} style={style} />
        </div>
      </div>
      <ZoomSlider scale={k} onChange={zoomTo} />
      <p class="muted">Drag to move, and pinch or scroll to zoom.</p>
      <Problem text={problem} />
      <RequestButton class="primary" onPress={() => attempt(() => onCrop(area))}>
        Use this picture
      </RequestButton>
    </>
  );
}
