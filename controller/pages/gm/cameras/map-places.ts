import { DEFAULT_LAYOUT, type Layout, PARTS } from '../../../../wire/show.ts';

type Placements = Layout['layout'];

const USUAL = DEFAULT_LAYOUT.layout;

/** The usual places would put the vote and the shared stage over the middle of a map. */
const BESIDE_A_MAP: Placements = {
  ...USUAL,
  dice: { ...USUAL.dice, place: 'top' },
  vote: { ...USUAL.vote, place: 'top-right' },
};

/** Moves the parts to the edges of a map, or back when the map goes. Places that the GM has picked are kept. */
export function placesFor(now: Placements, hasMap: boolean): Placements {
  const [from, to] = hasMap ? [USUAL, BESIDE_A_MAP] : [BESIDE_A_MAP, USUAL];
  const moving = PARTS.filter((part) => from[part].place !== to[part].place);
  if (moving.some((part) => now[part].place !== from[part].place)) return now;
  return { ...now, ...Object.fromEntries(moving.map((part) => [part, { ...now[part], place: to[part].place }])) };
}
