import type { Rect } from '../../wire/cameras.ts';
import { type Layout, type Part, PLACES, placeOf } from '../../wire/show.ts';
import type { Position, Size } from '../draw/surface.ts';
import { bottomOf, least, middleOf, SLACK } from './rects.ts';

/** One of the shapes that a part can take. */
export interface Form extends Size {
  /** How much worse it is than the part's best form: as bad as standing this far from its place. */
  cost: number;
  put(corner: Position): void;
}

/** What a form costs for each thing that it gives up. */
export const COSTS = { narrow: 900, cut: 1500, folded: 2000, shrunk: 6000 };

/** A form this wide fits beside a face in a grid of six, and two of the next fit between the faces of four. */
export const NARROW = 168;
export const MIDDLING = 272;

/** Where a place is along each side of the page: 0, 0.5 or 1. */
export interface Anchor {
  across: number;
  down: number;
}

export const CENTRE: Anchor = { across: 0.5, down: 0.5 };

export function anchorOf(layout: Layout['layout'], part: Part): Anchor {
  const cell = PLACES.indexOf(placeOf(layout, part));
  return { across: (cell % 3) / 2, down: Math.floor(cell / 3) / 2 };
}

/** A form, and where it stands. */
export interface Stand {
  form: Form;
  area: Rect;
  scale: number;
  /** The form's own cost, and that of being smaller than the GM asked. */
  cost: number;
}

export type Stands = Partial<Record<Part, Stand>>;

export const aligned = ({ width, height }: Size, within: Rect, { across, down }: Anchor): Rect => ({
  x: within.x + (within.width - width) * across,
  y: within.y + (within.height - height) * down,
  width,
  height,
});

/** The gaps between two faces are no wider than this. What stands in the middle of one is plainly neither's own. */
const CORRIDOR = 600;

/** Moves an area the shortest way into a gap that is large enough. */
export const movedInto = (area: Rect, gap: Rect): Rect => ({
  ...area,
  x: Math.max(gap.x, Math.min(area.x, gap.x + gap.width - area.width)),
  y: Math.max(gap.y, Math.min(area.y, gap.y + gap.height - area.height)),
});

export interface Wish {
  anchor: Anchor;
  size: number;
  /** Where cameras meet, from left to right. In a gap around one of these, it stands astride it. */
  seams?: number[];
  /** What it costs to stand just there, besides the distance from its place. */
  tollAt?(area: Rect): number;
}

/** Finds the best form that fits a gap, nearest its place in the frame. One that was made larger shrinks back if it must. */
export function standInGaps(forms: Form[], gaps: Rect[], frame: Rect, wish: Wish): Stand | undefined {
  const { anchor, size, seams = [], tollAt = () => 0 } = wish;
  const choices = (size > 1 ? [size, (size + 1) / 2, 1] : [size]).flatMap((scale) =>
    forms.flatMap((form) => {
      const wanted = aligned({ width: form.width * scale, height: form.height * scale }, frame, anchor);
      const cost = form.cost + (size - scale) * COSTS.narrow;
      const fitting = gaps.filter((gap) => gap.width > wanted.width - SLACK && gap.height > wanted.height - SLACK);
      const stands = fitting.flatMap((gap) => {
        const seam = seams.find((x) => gap.width <= CORRIDOR && Math.abs(x - middleOf(gap).x) < 1);
        const x = seam === undefined ? wanted.x : seam - wanted.width / 2;
        const at = (y: number) => {
          const area = movedInto({ ...wanted, x, y }, gap);
          const [way, toll] = [Math.hypot(area.x - wanted.x, area.y - wanted.y), tollAt(area)];
          return { stand: { form, area, scale, cost }, toll, score: cost + way + toll };
        };
        const nearest = at(wanted.y);
        return nearest.toll ? [nearest, at(gap.y), at(bottomOf(gap))] : nearest;
      });
      return least(stands, ({ score }) => score) ?? [];
    }),
  );
  return least(choices, ({ score }) => score)?.stand;
}

/** Finds the best form for a box, at this size or as near to it as the box allows. */
export function standInBox(forms: Form[], box: Rect, { anchor, size }: Wish): Stand | undefined {
  const stands = forms.map((form): Stand => {
    const scale = Math.min(size, box.width / form.width, box.height / form.height);
    const shrunk = scale < Math.min(1, size) - SLACK ? COSTS.shrunk * (10 / scale) : 0;
    const area = aligned({ width: form.width * scale, height: form.height * scale }, box, anchor);
    return { form, area, scale, cost: form.cost + shrunk + (size - scale) * COSTS.narrow };
  });
  return least(stands, ({ cost }) => cost);
}
