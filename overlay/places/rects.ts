import type { Rect } from '../../wire/cameras.ts';

/** Fractions of a canvas seldom multiply out exactly, so rectangles that share an edge may be this far off. */
export const SLACK = 0.01;

export const rightOf = ({ x, width }: Rect): number => x + width;
export const bottomOf = ({ y, height }: Rect): number => y + height;
export const middleOf = ({ x, y, width, height }: Rect): { x: number; y: number } => ({
  x: x + width / 2,
  y: y + height / 2,
});

export const between = (x: number, y: number, right: number, bottom: number): Rect => ({
  x,
  y,
  width: right - x,
  height: bottom - y,
});

/** A negative margin shrinks it. */
export const grown = (rect: Rect, margin: number): Rect =>
  between(rect.x - margin, rect.y - margin, rightOf(rect) + margin, bottomOf(rect) + margin);

export const scaled = ({ x, y, width, height }: Rect, across: number, down = across): Rect => ({
  x: x * across,
  y: y * down,
  width: width * across,
  height: height * down,
});

/** What two rectangles have in common. If that is nothing, its width or its height is not above 0. */
export const shared = (one: Rect, other: Rect): Rect =>
  between(
    Math.max(one.x, other.x),
    Math.max(one.y, other.y),
    Math.min(rightOf(one), rightOf(other)),
    Math.min(bottomOf(one), bottomOf(other)),
  );

const isSolid = ({ width, height }: Rect): boolean => width > SLACK && height > SLACK;

export const overlap = (one: Rect, other: Rect): boolean => isSolid(shared(one, other));

const holds = (outer: Rect, inner: Rect): boolean =>
  outer.x <= inner.x && outer.y <= inner.y && rightOf(outer) >= rightOf(inner) && bottomOf(outer) >= bottomOf(inner);

const sidesOf = (gap: Rect, taken: Rect): Rect[] =>
  [
    between(gap.x, gap.y, taken.x, bottomOf(gap)),
    between(rightOf(taken), gap.y, rightOf(gap), bottomOf(gap)),
    between(gap.x, gap.y, rightOf(gap), taken.y),
    between(gap.x, bottomOf(taken), rightOf(gap), bottomOf(gap)),
  ].filter(isSolid);

/** The largest rectangles within an area that are clear of all those taken. They may overlap one another. */
export function gapsIn(area: Rect, taken: Rect[]): Rect[] {
  let gaps = [area].filter(isSolid);
  for (const rect of taken) {
    const pieces = gaps.flatMap((gap) => (overlap(gap, rect) ? sidesOf(gap, rect) : [gap]));
    gaps = pieces.filter(
      (piece, place) => !pieces.some((other, at) => holds(other, piece) && (at < place || !holds(piece, other))),
    );
  }
  return gaps;
}

/** The room that parts keep from the page's edge, and from a face or each other. */
export const MARGIN = 12;
const GAP = 8;

/** Where a part may stand. */
export const gapsAround = (taken: Rect[], page: Rect): Rect[] =>
  gapsIn(
    grown(page, -MARGIN),
    taken.map((rect) => grown(rect, GAP)),
  );

/** The first of those with the lowest score. */
export function least<Item>(items: Item[], scoreOf: (item: Item) => number): Item | undefined {
  const scores = items.map(scoreOf);
  return items[scores.indexOf(Math.min(...scores))];
}
