import type { Rect } from '../../wire/cameras.ts';
import type { Size } from '../draw/surface.ts';
import type { Space } from './surroundings.ts';

/** The share of a Space that one roll, banner or offer has. */
export interface Cell extends Space {
  /** It is one of several on a roster's ground, and needs none of its own. */
  listed?: boolean;
}

/** A cell's two halves: dice or an emblem, and the words under them or beside them. */
export interface Halves {
  picture: Rect;
  words: Rect;
  beside: boolean;
}

/** Room for the shadow of a ground, so that it too stays inside the area. */
const MARGIN = 6;
const GAP = 4;
/** A cell that has room for a die and three short lines, and the least that holds a name and a verdict. */
const SNUG: Size = { width: 250, height: 80 };
const LEAST: Size = { width: 160, height: 52 };
/** The area of a whole roll at its usual size. */
const USUAL_AREA = 280 * 400;
/** The side of a House Die's corner, while a beat has the rest. */
const CORNER = 64;

export const overlaps = (one: Rect, other: Rect): boolean =>
  Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x) > 1 &&
  Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y) > 1;

/** The middle of a rectangle, no larger than this. */
export function centred(rect: Rect, most: Size): Rect {
  const [width, height] = [Math.min(rect.width, most.width), Math.min(rect.height, most.height)];
  return { x: rect.x + (rect.width - width) / 2, y: rect.y + (rect.height - height) / 2, width, height };
}

export const isWide = ({ width, height }: Size): boolean => width > height * 1.45;

/** Cuts a rectangle in two: from the left if `across`, and otherwise from the top. */
export function cut(rect: Rect, length: number, across: boolean): [Rect, Rect] {
  const first = across ? { ...rect, width: length } : { ...rect, height: length };
  const rest = across
    ? { ...rect, x: rect.x + length, width: rect.width - length }
    : { ...rect, y: rect.y + length, height: rect.height - length };
  return [first, rest];
}

/** All of a Space but its margin. Dice that the GM has enlarged grow only as far as their words still have room. */
export function wholeOf({ area, camera, scale: wanted }: Space): Cell {
  const usual = Math.min(innerWidth, innerHeight) / 1080;
  const scale = Math.min(wanted, Math.max(usual, Math.sqrt((area.width * area.height) / USUAL_AREA)));
  const margins = MARGIN * 2 * scale;
  return { area: centred(area, { width: area.width - margins, height: area.height - margins }), camera, scale };
}

/** It is too small for a ground of its own around its words. */
export const isCramped = ({ area: { width, height }, scale }: Cell): boolean =>
  height / scale < 110 || (width * height) / scale ** 2 < 30_000;

/** How many rolls can be read in a cell at once. */
export function capacityOf({ area, scale }: Cell): number {
  const fitting = (length: number, least: number): number => Math.max(1, Math.floor(length / scale / least));
  return fitting(area.width, LEAST.width) * fitting(area.height, LEAST.height);
}

/** Divides a cell evenly, in the rows and columns that suit words best. A short last row is centred. */
export function divide(cell: Cell, count: number): Cell[] {
  const { area, scale } = cell;
  const gap = GAP * scale;
  const sizeWith = (columns: number): Size => ({
    width: (area.width + gap) / columns - gap,
    height: (area.height + gap) / Math.ceil(count / columns) - gap,
  });
  const comfort = ({ width, height }: Size): number => Math.min(width / SNUG.width, height / SNUG.height);
  let columns = 1;
  for (let more = 2; more <= count; more++) if (comfort(sizeWith(more)) > comfort(sizeWith(columns))) columns = more;
  const size = sizeWith(columns);
  return Array.from({ length: count }, (_, place) => {
    const row = Math.floor(place / columns);
    const column = (place % columns) + Math.max(0, (row + 1) * columns - count) / 2;
    return {
      ...cell,
      area: { x: area.x + column * (size.width + gap), y: area.y + row * (size.height + gap), ...size },
    };
  });
}

/** Sets a small corner aside for each of these House Dice, along the top of a tall cell or the left of a wide one. */
export function setAside(cell: Cell, count: number): { corners: Rect[]; rest: Cell } {
  const across = isWide(cell.area);
  const [band, area] = cut(cell.area, count ? CORNER * cell.scale : 0, across);
  const step = (across ? band.height : band.width) / count;
  const corners = Array.from(
    { length: count },
    (_, place) => cut(cut(band, place * step, !across)[1], step, !across)[0],
  );
  return { corners, rest: { ...cell, area } };
}

/**
 * Gives a picture this share of a cell, but no more than `most` units of its length.
 * In a roomy cell the two halves keep together in the middle.
 */
export function halve({ area, scale }: Cell, share: number, most = Number.POSITIVE_INFINITY): Halves {
  const beside = isWide(area);
  const [width, height] = beside ? [Math.min(most, 700) + 460, share > 0.5 ? 500 : 280] : [460, 560];
  const used = centred(area, { width: width * scale, height: height * scale });
  const [picture, words] = cut(used, Math.min(most * scale, share * (beside ? used.width : used.height)), beside);
  return { picture, words, beside };
}
