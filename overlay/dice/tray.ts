import type { RandomBetween } from '../draw/random.ts';
import type { Size } from '../draw/surface.ts';

/** Where a die lies, from the centre of the tray. */
export interface RestingPlace {
  x: number;
  y: number;
  radius: number;
}

/** A die's radius as a share of its cell. The rest keeps it clear of its neighbours. */
const FILL = 0.43;
/** A row with none above or below it needs less than a whole cell of height. */
const LONE_ROW = 0.91;
/** The gap before a die that lies apart, in cells. */
const GAP = 0.6;
/** How far each side moves when that gap closes, in radii. */
export const CLOSING = GAP / 2 / FILL;

/** More dice get more room, as far as the picture allows, and after that they get smaller. */
export function trayFor(pieces: number): Size {
  if (pieces > 30) return { width: 1150, height: 380 };
  return { width: 830, height: pieces > 7 ? 270 : pieces > 0 ? 188 : 0 };
}

/** Lays dice out in rows, as large as they can be. The last `apart` of them lie aside, while there is one row. */
export function restingPlaces(count: number, apart: number, tray: Size, random: RandomBetween): RestingPlace[] {
  const cellFor = (rows: number): number =>
    Math.min(tray.height / (rows === 1 ? LONE_ROW : rows), tray.width / (Math.ceil(count / rows) + GAP));
  let best = 1;
  for (let rows = 2; rows <= count; rows++) if (cellFor(rows) > cellFor(best)) best = rows;
  const cell = cellFor(best);
  const columns = Math.ceil(count / best);
  const rows = Math.ceil(count / columns);
  const gap = rows === 1 && apart > 0 && apart < count ? GAP : 0;
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, count - row * columns);
    const aside = index >= count - apart ? gap : 0;
    return {
      x: ((index % columns) + aside - (inRow - 1 + gap) / 2 + random(-0.02, 0.02)) * cell,
      y: (row - (rows - 1) / 2 + random(-0.02, 0.02)) * cell,
      radius: cell * FILL,
    };
  });
}
