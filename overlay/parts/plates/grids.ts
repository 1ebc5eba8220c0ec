import type { Rect } from '../../../wire/cameras.ts';
import { heightOf } from '../../draw/animated-surface.ts';
import type { Size } from '../../draw/surface.ts';
import { type Anchor, COSTS, MIDDLING, NARROW } from '../../places/forms.ts';
import { heightFor, TAGS_HEIGHT } from './character-plate.ts';
import { FOE_PLATE, WITH_LARGE_ART } from './foe-plate.ts';
import type { Nameplate } from './nameplate.ts';

/** The room under the foes for the count of those left out. */
export const MORE_HEIGHT = 34;
const MOST_FOES = 12;
/** Up to this many foes have large art, where there is room. */
const MOST_LARGE = 2;
const MOST_COLUMNS = 6;
const GAP = 8;
const ROW_GAP = 3;

/** Nameplates laid out in rows, each with its own place and size. */
export interface Grid extends Size {
  cells: (Rect & { plate: Nameplate })[];
  cost: number;
  /** The scale at which it is drawn. */
  scale: number;
}

type Sized = Size & { plate: Nameplate };

/** `above` is the room over each row. A short last row leans to the part's place. */
function gridOf(plates: Sized[], columns: number, { across }: Anchor, above: number): Grid {
  const pitch = (plates[0]?.width ?? 0) + GAP;
  const cells: Grid['cells'] = [];
  let y = 0;
  for (let first = 0; first < plates.length; first += columns) {
    const row = plates.slice(first, first + columns);
    const height = Math.max(...row.map((plate) => plate.height));
    const indent = (columns - row.length) * across;
    cells.push(...row.map((plate, column) => ({ ...plate, x: (column + indent) * pitch, y: y + above, height })));
    y += above + height + ROW_GAP;
  }
  // Along the top or the bottom they keep to few rows, and at a side to few columns.
  const cost = (across === 0.5 ? Math.ceil(plates.length / columns) : columns) * 400;
  return { cells, width: columns * pitch - GAP, height: y - ROW_GAP, cost, scale: 1 };
}

const upTo = (most: number): number[] => Array.from({ length: most }, (_, place) => place + 1);

/** Those numbers of columns that leave no row much shorter than the rest. */
const columnsFor = (count: number): number[] => [
  ...new Set(
    upTo(count)
      .map((rows) => Math.ceil(count / rows))
      .filter((columns) => columns <= MOST_COLUMNS),
  ),
];

/** Four of these fill the foot of the picture, and so do three that are enlarged. */
const WIDEST = 468;
const ENLARGED = 1.25;
const MOST_ENLARGED = 3;
const PLATE_WIDTHS = [WIDEST, 440, 400, 368, 308, MIDDLING, NARROW];

/** Every character is seen. They are made smaller only where nothing else fits. A `roomy` grid leaves nothing out. */
export function partyGrids(plates: Nameplate[], anchor: Anchor, roomy: boolean): Grid[] {
  return (roomy ? [true, false] : [false]).flatMap((atEase) =>
    PLATE_WIDTHS.flatMap((width) => {
      const height = Math.max(...plates.map((plate) => heightFor(plate, width, atEase)));
      const sized = plates.map((plate) => ({ plate, width, height }));
      const cost = WIDEST - width + (width === NARROW ? COSTS.cut : 0) + (roomy && !atEase ? COSTS.narrow : 0);
      return columnsFor(plates.length).flatMap((columns) => {
        const grid = gridOf(sized, columns, anchor, TAGS_HEIGHT);
        const larger = width === WIDEST && plates.length <= MOST_ENLARGED ? [ENLARGED] : [];
        return [...larger, 1, 0.8, 0.6].map((scale) => ({
          ...grid,
          scale,
          cost: grid.cost + cost + (scale > 1 ? -100 : (1 - scale) * 5 * COSTS.shrunk),
        }));
      });
    }),
  );
}

/** Foes keep their size, and fold into a count. The first in `ranked` stay in sight the longest. */
export function foeGrids(plates: Nameplate[], ranked: Nameplate[], anchor: Anchor): Grid[] {
  const seen = plates.filter((plate) => ranked.indexOf(plate) < MOST_FOES);
  const widths = [...(plates.length <= MOST_LARGE ? [WITH_LARGE_ART] : []), MIDDLING, NARROW];
  return widths.flatMap((width, worse) => {
    const sized = seen.map((plate) => ({ plate, width, height: heightOf(FOE_PLATE, plate, width) }));
    return upTo(seen.length).flatMap((count) => {
      const chosen = sized.filter(({ plate }) => ranked.indexOf(plate) < count);
      const cost = (seen.length - count) * COSTS.folded + worse * COSTS.narrow;
      return columnsFor(count).map((columns) => {
        const grid = gridOf(chosen, columns, anchor, 0);
        return { ...grid, height: grid.height + (count < plates.length ? MORE_HEIGHT : 0), cost: grid.cost + cost };
      });
    });
  });
}
