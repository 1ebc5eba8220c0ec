import type { Rect } from '../../wire/cameras.ts';
import { clamp } from '../draw/easing.ts';
import type { Size } from '../draw/surface.ts';
import { type Cell, centred, cut, type Halves, halve } from './cells.ts';

/** Where a roll's parts stand. It depends on the dice that are thrown, and never on how they fall. */
export interface RollLayout extends Halves {
  tray: Rect;
  /** Room over the tray for the House Die to hang in, if there is enough. */
  loft?: Rect;
}

/** The side of the square that a die lies in, at its largest. */
const LARGEST_DIE = 132;
const LOFT = 92;
/** Beside the dice, the words keep at least this width. */
const LEAST_WORDS = 172;
/** With no camera to bound them, the dice fly this far to each side of their area. */
const RUN_UP: Size = { width: 280, height: 50 };

/** The rows that this many dice take in a room. One more row must make them clearly larger. */
function heapOf(pieces: number, room: Size, scale: number): Size {
  const sideIn = (rows: number): number =>
    Math.min(LARGEST_DIE * scale, room.width / Math.ceil(pieces / rows), room.height / rows);
  let rows = 1;
  for (let more = 2; more <= pieces; more++) if (sideIn(more) > sideIn(rows) * 1.12) rows = more;
  return { width: room.width, height: sideIn(rows) * rows };
}

/** `hangs` is whether a House Die is thrown, which may then be lifted. */
export function layOutRoll(cell: Cell, pieces: number, hangs: boolean): RollLayout {
  const { area, scale } = cell;
  const share = pieces > 12 ? 0.6 : 0.47;
  const first = halve(cell, share);
  const heap = heapOf(pieces, first.picture, scale);
  if (first.beside) {
    const wanted = pieces * Math.min(LARGEST_DIE * 0.9, area.height / scale);
    const spare = Math.max(area.width / scale - LEAST_WORDS, (area.width / scale) * 0.2);
    const halves = halve(cell, pieces > 12 ? share : area.width / scale > 500 ? 0.42 : 0.3, Math.min(wanted, spare));
    return { ...halves, tray: centred(halves.picture, heapOf(pieces, halves.picture, scale)) };
  }
  const lofty = hangs && first.picture.height - heap.height >= LOFT * scale * 0.9;
  const halves = halve(cell, share, pieces && heap.height / scale + (lofty ? LOFT * 1.3 : 8));
  const [loft, tray] = cut(halves.picture, lofty ? halves.picture.height - heap.height : 0, false);
  return { ...halves, tray, loft: lofty ? loft : undefined };
}

/** The dice are thrown across the camera, or across a stretch of the page around their area. */
export function wallsOf({ area, camera, scale }: Cell): Rect {
  const [across, down] = [RUN_UP.width * scale, RUN_UP.height * scale];
  const around = camera ?? {
    x: area.x - across,
    y: area.y - down,
    width: area.width + across * 2,
    height: area.height + down * 2,
  };
  const x = clamp(Math.min(around.x, area.x), 0, innerWidth);
  const y = clamp(Math.min(around.y, area.y), 0, innerHeight);
  const right = Math.min(innerWidth, Math.max(around.x + around.width, area.x + area.width));
  const bottom = Math.min(innerHeight, Math.max(around.y + around.height, area.y + area.height));
  return { x, y, width: right - x, height: bottom - y };
}
