import type { Chip, Widget } from '../../engine/screen/widgets.ts';
import type { Change } from '../draw/animated-surface.ts';
import type { Pen } from '../draw/pen.ts';
import { drawChips } from './chips.ts';
import { poolWidthOf } from './pool.ts';
import { drawWidget, isSlim, labelColumnOf } from './stack.ts';
import { ROW } from './widget.ts';

const GAP = 10;

/** The widgets that a nameplate always finds room for. Its chips get what these leave. */
const gaugesOf = (widgets: Widget[]): Widget[] =>
  widgets.filter(({ kind }) => kind === 'meter' || kind === 'pool' || kind === 'tally');

const chipsOf = (widgets: Widget[]): Chip[] =>
  widgets.flatMap((widget) =>
    widget.kind === 'chips' ? widget.chips.map((chip) => ({ tone: widget.tone, ...chip })) : [],
  );

/** How many fit in a row, when each has the least that it can be read in, or else what it would like. */
function mostInARow(gauges: Widget[], width: number, tight: boolean): number {
  const each = gauges.every(isSlim) ? (tight ? 96 : 120) : tight ? 150 : 300;
  return Math.max(1, Math.floor((width + GAP) / (each + GAP)));
}

/** The rows that a nameplate's widgets need at the least. A `roomy` one has them at ease, and a row for its chips. */
export function rowsOf(widgets: Widget[], width: number, roomy = false): number {
  const gauges = gaugesOf(widgets);
  const rows = Math.ceil(gauges.length / mostInARow(gauges, width, !roomy));
  const chips = Math.min(1, chipsOf(widgets).length);
  return roomy ? rows + chips : Math.max(rows, chips);
}

/** Draws a nameplate's meters, pool and chips in at most this many rows. Gives the rows that it took. */
export function drawRows(pen: Pen, change: Change<Widget[]>, width: number, most: number): number {
  const chips = { ...change, now: chipsOf(change.now), before: chipsOf(change.before) };
  const all = gaugesOf(change.now);
  const gauges = all.slice(0, most * mostInARow(all, width, true));
  const spared = chips.now.length > 0 && rowsOf(gauges, width) < most ? 1 : 0;
  const rows = Math.min(most - spared, rowsOf(gauges, width, true));
  const columns = Math.ceil(gauges.length / Math.max(1, rows));
  const pitch = (width + GAP) / columns;
  // A pool is no wider than its dice, so the chips can follow it in its row.
  const [first] = gauges;
  const shares = first?.kind === 'pool' && gauges.length === 1 && rows === most;
  const own = shares ? Math.min(width, poolWidthOf(first)) : pitch - GAP;
  const space = { width: own, labelWidth: labelColumnOf(gauges, own), board: false };
  gauges.forEach((widget, place) => {
    const corner = { x: (place % columns) * pitch, y: Math.floor(place / columns) * ROW };
    pen.posed(corner, () => drawWidget(pen, widget, change, space));
  });
  const flow = shares ? { start: own + 4, end: width, rows: 1 } : { start: 0, end: width, rows: most - rows };
  const top = shares ? 0 : rows;
  return Math.max(rows, top + pen.posed({ y: top * ROW }, () => drawChips(pen, chips, flow)) / ROW);
}
