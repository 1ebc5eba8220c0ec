import { plateCalled } from '../engine/screen/names.ts';
import type { View } from '../engine/screen/view.ts';
import { type Camera, type Rect, WHOLE_CANVAS } from '../wire/cameras.ts';
import type { Size } from './draw/surface.ts';
import type { DreadFrame } from './parts/edges.ts';
import { scaled } from './places/rects.ts';
import type { Shot } from './places/seats.ts';

/** The id of the character with this name, or `gm`. */
export const idCalled = ({ characters }: View, name: string): string | undefined =>
  name.toLowerCase() === 'gm' ? 'gm' : plateCalled(characters, name)?.id;

export const shotsOf = (cameras: Camera[], view: View): Shot[] =>
  cameras.map(({ seat, ...camera }) => ({ camera, owner: seat === null ? undefined : idCalled(view, seat) }));

/**
 * A character's camera has their own dread, and the GM's has none, so that viewers see who is closest to doom. Where
 * no character has a camera, every camera has the table's, or else the whole page does.
 */
export function dreadFramesOf(cameras: Camera[], view: View, page: Size): DreadFrame[] {
  const inPixels = (camera: Rect): Rect => scaled(camera, page.width, page.height);
  const shots = shotsOf(cameras, view);
  const own = view.characters.flatMap(({ id, dread = 0 }) => {
    const shot = shots.find(({ owner }) => owner === id);
    return shot ? [{ id, area: inPixels(shot.camera), dread }] : [];
  });
  if (own.length > 0) return own;
  return (cameras.length ? cameras : [WHOLE_CANVAS]).map((camera, place) => ({
    id: place ? `table ${place}` : 'table',
    area: inPixels(camera),
    dread: view.dread,
  }));
}
