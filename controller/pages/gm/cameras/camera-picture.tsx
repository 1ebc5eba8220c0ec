import { type Camera, GM_SEAT } from '../../../../wire/cameras.ts';
import type { CanvasSize } from '../../../../wire/obs.ts';
import { styleOf } from '../canvas/box.tsx';

/** A small picture of where these cameras stand, and who sits in each. */
export function CameraPicture({ cameras, canvas }: { cameras: Camera[]; canvas: CanvasSize }) {
  return (
    <span class="camera-picture" style={{ '--shape': canvas.width / canvas.height }} aria-hidden="true">
      {cameras.map((camera, at) => (
        <span key={at} class="stand-in" style={styleOf(camera)}>
          {camera.seat && <b class="clipped">{camera.seat === GM_SEAT ? 'GM' : camera.seat}</b>}
        </span>
      ))}
    </span>
  );
}
