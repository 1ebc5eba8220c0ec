import { plateCalled } from '../../../../engine/screen/names.ts';
import type { Plate } from '../../../../engine/screen/view.ts';
import { fold, hasWord } from '../../../../engine/text.ts';
import { type Camera, GM_SEAT } from '../../../../wire/cameras.ts';
import type { Cast } from '../../../../wire/cast.ts';
import type { SceneSource } from '../../../../wire/obs.ts';

const CALLS_THE_GM = ['gm', 'dm', 'keeper', 'warden', 'facilitator'];

export function cameraName({ seat }: Camera, at: number): string {
  if (seat === null) return `camera ${at + 1}`;
  return seat === GM_SEAT ? 'the GM’s camera' : `${seat}’s camera`;
}

/** Those whom viewers expect to see. */
export const playing = (characters: Plate[]): Plate[] =>
  characters.filter(({ away, condition }) => !away && condition !== 'gone');

/** The party in the order of the cameras that they have now, and then those who have none. */
export function inOrder(characters: Plate[], cameras: Camera[]): string[] {
  const party = playing(characters).map(({ name }) => name);
  const seated = cameras.flatMap(({ seat }) => party.filter((name) => name === seat));
  return [...new Set([...seated, ...party])];
}

/** Seats whoever a source is named after, be it a character, their performer or the GM, and the rest in order. */
export function seatedByName(sources: SceneSource[], characters: Plate[], cast: Cast, now: Camera[]): Camera[] {
  const people = [
    ...playing(characters).map(({ id, name }) => ({ seat: name, names: [name, cast[id]?.player] })),
    { seat: GM_SEAT, names: [...CALLS_THE_GM, cast[GM_SEAT]?.player] },
  ];
  const named = sources.map(({ source }) => {
    const words = source.split(/['’]s\b|[^\p{L}\p{N}]+/u).filter((word) => word.length > 1 && fold(word) !== 'the');
    const meant = people.filter(({ names }) => names.some((name) => name && words.some((word) => hasWord(name, word))));
    return meant.length === 1 ? meant[0]?.seat : undefined;
  });
  const rest = [...inOrder(characters, now), GM_SEAT].filter((seat) => !named.includes(seat));
  return sources.map(({ x, y, width, height }, at) => {
    const own = named.indexOf(named[at]) === at ? named[at] : undefined;
    return { x, y, width, height, seat: own ?? rest.shift() ?? null };
  });
}

/** Those who lack a camera, where others have one. In one shot of the table, nobody has their own. */
export function withoutCamera(characters: Plate[], cameras: Camera[]): string[] {
  if (cameras.length < 2 && !cameras[0]?.seat) return [];
  const seated = cameras.map(({ seat }) => seat && plateCalled(characters, seat));
  return playing(characters)
    .filter((plate) => !seated.includes(plate))
    .map(({ name }) => name);
}
