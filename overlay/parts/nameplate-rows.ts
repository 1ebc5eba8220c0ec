import { heightOf } from '../draw/animated-surface.ts';
import { clamp } from '../draw/easing.ts';
import type { Size } from '../draw/surface.ts';
import { FOE_PLATE, type Nameplate, PLATE, TAB } from './nameplate.ts';

const GAP = 16;
const ROW_GAP = 6;
const NARROWEST = 284;
/** The room under the rows for the count of those left out. */
export const MORE_HEIGHT = 36;

/** Nameplates laid out in rows, each with its own place and size. */
export interface Rows extends Size {
  cells: (Size & { plate: Nameplate; x: number; y: number })[];
  /** The scale at which the rows are drawn. */
  scale: number;
}

const mostInARow = (space: number): number => Math.max(1, Math.floor((space + GAP) / (NARROWEST + GAP)));

function rowsOf(plates: Nameplate[], drawing: typeof PLATE, space: number, scale = 1): Rows {
  const columns = Math.ceil(plates.length / Math.ceil(plates.length / mostInARow(space / scale)));
  const widest = Math.max(...plates.map(drawing.width));
  const width = Math.floor(clamp((space / scale + GAP) / columns - GAP, NARROWEST, widest));
  const cells: Rows['cells'] = [];
  let y = TAB;
  for (let first = 0; first < plates.length; first += columns) {
    const row = plates.slice(first, first + columns);
    const height = Math.max(...row.map((plate) => heightOf(drawing, plate, width)));
    const indent = (columns - row.length) / 2;
    cells.push(...row.map((plate, column) => ({ plate, x: (column + indent) * (width + GAP), y, width, height })));
    y += height + ROW_GAP + TAB;
  }
  return { cells, width: columns * (width + GAP) - GAP, height: y - ROW_GAP - TAB, scale };
}

const withoutChips = (plate: Nameplate): Nameplate => ({
  ...plate,
  widgets: plate.widgets
    .filter(({ kind }) => kind !== 'chips')
    .map((widget) => (widget.kind === 'meter' && widget.chips ? { ...widget, chips: undefined } : widget)),
});

/** Every character is seen. Crowded rows give up their chips, and only if that is not enough are they made smaller. */
export function partyRows(plates: Nameplate[], { width, height }: Size): Rows {
  let rows = rowsOf(plates, PLATE, width);
  if (rows.height <= height) return rows;
  const crowded = plates.length > mostInARow(width) ? plates.map(withoutChips) : plates;
  for (let scale = 1; scale > 0.35 && rows.height * rows.scale > height; scale *= 0.9)
    rows = rowsOf(crowded, PLATE, width, scale);
  return rows;
}

/**
 * Foes keep their size, so only as many rows as fit are shown, and at least one.
 * The first in `ranked` get the places.
 */
export function foeRows(plates: Nameplate[], { width, height }: Size, ranked: Nameplate[]): Rows {
  let fitting: Rows | undefined;
  for (let count = mostInARow(width); ; count += mostInARow(width)) {
    const chosen = plates.filter((plate) => ranked.indexOf(plate) < count);
    const rows = rowsOf(chosen, FOE_PLATE, width);
    const all = chosen.length === plates.length;
    if (!all) rows.height += MORE_HEIGHT;
    if (fitting && rows.height > height) return fitting;
    if (all) return rows;
    fitting = rows;
  }
}
