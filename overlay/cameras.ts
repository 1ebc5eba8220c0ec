import { plateCalled } from '../engine/screen/names.ts';
import type { View } from '../engine/screen/view.ts';
import type { Camera } from '../wire/cameras.ts';
import type { Size } from './draw/surface.ts';
import type { DreadFrame } from './parts/edges.ts';
import { scaled } from './places/rects.ts';
import type { Shot } from './places/seats.ts';

/** The id of the character with this name, or `gm`. */
export const idCalled = ({ characters }: View, name: string): string | undefined =>
  name.toLowerCase() === 'gm' ? 'gm' : plateCalled(characters, name)?.id;

export const shotsOf = (cameras: Camera[], view: View): Shot[] =>
  cameras.map(({ seat, ...camera }) => ({ camera, owner: seat === null ? undefined : idCalled(view, seat) }));

/** A character's camera has their own dread. Any other camera, or the page if there are none, has the table's. */
export function dreadFramesOf(cameras: Camera[], view: View, page: Size): DreadFrame[] {
  if (cameras.length === 0) return [{ id: 'table', area: { x: 0, y: 0, ...page }, dread: view.dread }];
  return shotsOf(cameras, view).map(({ camera, owner }, place, shots) => {
    const character = view.characters.find(({ id }) => id === owner);
    const first = shots.findIndex((shot) => shot.owner === owner) === place;
    return {
      id: owner && first ? owner : `camera ${place}`,
      area: scaled(camera, page.width, page.height),
      dread: character ? (character.dread ?? 0) : view.dread,
    };
  });
}
