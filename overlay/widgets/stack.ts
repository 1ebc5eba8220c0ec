import { dequal } from 'dequal';
import type { Widget } from '../../engine/screen/widgets.ts';
import type { Change } from '../draw/animated-surface.ts';
import { phase } from '../draw/easing.ts';
import type { Pen } from '../draw/pen.ts';
import { card } from './card.ts';
import { chips } from './chips.ts';
import { figure } from './figure.ts';
import { list } from './list.ts';
import { map } from './map.ts';
import { meter, slimMeter } from './meter.ts';
import { pool } from './pool.ts';
import { tally } from './tally.ts';
import { type DrawWidget, labelWidthOf } from './widget.ts';

const DRAW_BY_KIND: { [Kind in Widget['kind']]: DrawWidget<Extract<Widget, { kind: Kind }>> } = {
  tally,
  meter,
  pool,
  chips,
  list,
  card,
  figure,
  map,
};

/** How long one widget takes to change, in milliseconds. */
const WIDGET_MS = 950;

const earlier = (widget: Widget, before: Widget[]): Widget | undefined =>
  before.find(({ id, kind }) => id === widget.id && kind === widget.kind);

const orderOf = (widget: Widget): number => (widget.kind === 'meter' ? (widget.order ?? 0) : 0);

/** Widgets that change move in turns, by their `order`. This lists the orders that have a turn. */
function turnsOf(before: Widget[], now: Widget[]): number[] {
  const changed = now.filter((widget) => !dequal(widget, earlier(widget, before)));
  return [...new Set(changed.map(orderOf))].sort((one, other) => one - other);
}

export const durationOf = (before: Widget[], now: Widget[]): number =>
  WIDGET_MS * Math.max(1, turnsOf(before, now).length) ** 0.7;

const COLUMN_GAP = 10;

/** Three plain bars or more go two to a row, or the nameplate would cover a face. */
function slimOnes(widgets: Widget[], width: number): Widget[] {
  const bars = widgets.filter(
    (widget) => widget.kind === 'meter' && widget.look === 'bar' && !widget.chips && widget.tick === undefined,
  );
  return bars.length >= 3 && width >= 280 ? bars : [];
}

/** Draws widgets one under another. Gives their height. */
export function drawWidgets(
  pen: Pen,
  { now, before, share, loud }: Change<Widget[]>,
  width: number,
  board = false,
): number {
  const labelled = now.filter(
    (widget) => widget.kind === 'pool' || (widget.kind === 'meter' && widget.look !== 'windows'),
  );
  const labelWidth = Math.min(width * 0.42, Math.max(0, ...labelled.map(({ label }) => labelWidthOf(label))));
  const turns = share < 1 ? turnsOf(before, now) : [];
  const slim = slimOnes(now, width);
  const half = (width - COLUMN_GAP) / 2;
  let [x, y] = [0, 0];
  now.forEach((widget, place) => {
    const turn = turns.indexOf(orderOf(widget));
    const own = turn < 0 ? 1 : phase(share, turn / turns.length, (turn + 1) / turns.length);
    const was = earlier(widget, before);
    const paired = slim.includes(widget);
    const look = (paired ? slimMeter : DRAW_BY_KIND[widget.kind]) as DrawWidget<Widget>;
    const change = { now: widget, before: was ?? widget, share: own, loud };
    const space = { width: paired ? half : width, labelWidth, board };
    const height = pen.posed({ x, y, alpha: was ? 1 : own }, () => look(pen, change, space));
    x = paired && x === 0 && slim.includes(now[place + 1] as Widget) ? half + COLUMN_GAP : 0;
    if (x === 0 && height > 0) y += height + (board ? 4 : 0);
  });
  return y;
}
