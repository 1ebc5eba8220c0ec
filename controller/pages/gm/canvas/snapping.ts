import { type Rect, WHOLE_CANVAS } from '../../../../wire/cameras.ts';

/** What is held of a box along one axis: all of it, one of its two edges, or nothing. */
type Hold = 'whole' | 'start' | 'end' | null;
export type Grip = Record<Axis, Hold>;
export type Axis = 'x' | 'y';

/** A box along one axis, in fractions of the canvas. */
type Span = [start: number, end: number];

export interface Moved {
  rect: Rect;
  /** The line that it has snapped to, on each axis. */
  guides: Partial<Record<Axis, number>>;
}

export const SMALLEST = 0.04;
/** Two places that are closer than this are the same place. */
const HAIR = 1e-4;

const spanOf = (rect: Rect, axis: Axis): Span =>
  axis === 'x' ? [rect.x, rect.x + rect.width] : [rect.y, rect.y + rect.height];

function marksOf([start, end]: Span, hold: Hold): number[] {
  if (hold === 'whole') return [start, (start + end) / 2, end];
  return hold === null ? [] : [hold === 'start' ? start : end];
}

/** Stays on the canvas, and is never turned inside out. */
function shifted([start, end]: Span, hold: Hold, by: number): Span {
  const least = Math.min(SMALLEST, end - start);
  if (hold === 'start') return [Math.max(0, Math.min(start + by, end - least)), end];
  if (hold === 'end') return [start, Math.min(1, Math.max(end + by, start + least))];
  const shift = hold === null ? 0 : Math.max(-start, Math.min(by, 1 - end));
  return [start + shift, end + shift];
}

/** Moves what is held by `by`, or by the nearest amount that `accepts` takes and that puts it on an edge or a centre. */
function move(
  rect: Rect,
  grip: Grip,
  by: Record<Axis, number>,
  others: Rect[],
  accepts: (shift: number, axis: Axis) => boolean,
): Moved {
  function along(axis: Axis): [Span, number | undefined] {
    const [span, hold] = [spanOf(rect, axis), grip[axis]];
    const lines = [WHOLE_CANVAS, ...others].flatMap((other) => marksOf(spanOf(other, axis), 'whole'));
    const [snap] = lines
      .flatMap((line) => marksOf(span, hold).map((mark) => ({ line, shift: line - mark })))
      .filter(({ shift }) => accepts(shift, axis))
      .sort((one, other) => Math.abs(one.shift - by[axis]) - Math.abs(other.shift - by[axis]));
    return [shifted(span, hold, snap?.shift ?? by[axis]), snap?.line];
  }
  const [[[left, right], x], [[top, bottom], y]] = [along('x'), along('y')];
  return { rect: { x: left, y: top, width: right - left, height: bottom - top }, guides: { x, y } };
}

/** A dragged box jumps to any edge or centre that comes within `reach`. */
export const dragged = (
  rect: Rect,
  grip: Grip,
  by: Record<Axis, number>,
  others: Rect[],
  reach: Record<Axis, number>,
): Moved => move(rect, grip, by, others, (shift, axis) => Math.abs(shift - by[axis]) < reach[axis]);

/** A box that is moved by a key stops at any edge or centre on its way, and goes on at the next press. */
export const nudged = (rect: Rect, grip: Grip, by: Record<Axis, number>, others: Rect[]): Moved =>
  move(rect, grip, by, others, (shift, axis) => {
    const ahead = shift * Math.sign(by[axis]);
    return ahead > HAIR && ahead <= Math.abs(by[axis]) + HAIR;
  });
