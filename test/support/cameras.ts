import { camerasPicture } from '../../gallery/performers.ts';
import { camerasOf } from '../../wire/arrangements.ts';

/** An arrangement's cameras, with these seats in order. */
export const seated = (arrangement, seats) =>
  camerasOf(arrangement, seats.length).map((camera, place) => ({
    ...camera,
    seat: arrangement === 'table' ? null : seats[place],
  }));

/** Puts drawn performers behind an overlay's page, as OBS would. */
export function putCamerasBehind(page, cameras, walls = 'mixed') {
  const picture = Buffer.from(camerasPicture(cameras, page.viewportSize(), walls)).toString('base64');
  return page.evaluate(`document.body.style.background = 'url(data:image/svg+xml;base64,${picture}) 0 0 / cover'`);
}
