import { type Colour, mix, WHITE } from '../draw/colour.ts';
import { colours } from '../draw/mood.ts';
import type { Pen } from '../draw/pen.ts';
import { seededRandom } from '../draw/random.ts';

export type Ends = [x: number, y: number, toX: number, toY: number];

interface Gouge {
  girth: number;
  colour: Colour;
  bow?: number;
  torn?: number;
}

/** The points of a curve, as x, y, x, y… */
export const along = (count: number, point: (share: number) => number[]): number[] =>
  Array.from({ length: count + 1 }, (_, index) => point(index / count)).flat();

/** A ragged gouge with a dark lip and a bright core, torn a share of the way. `bow` bends it. */
export function drawGouge(pen: Pen, [x, y, toX, toY]: Ends, { girth, bow = 0, colour, torn = 1 }: Gouge): void {
  if (torn <= 0) return;
  const [dx, dy] = [toX - x, toY - y];
  const length = Math.hypot(dx, dy);
  const outline = (wide: number): number[] => {
    const random = seededRandom(`${x} ${y}`);
    const edge = (side: number) => (step: number) => {
      const at = side > 0 ? step : 1 - step;
      const out = Math.sin(at * torn * Math.PI) * bow + side * wide * Math.sin(at ** 0.7 * Math.PI) * random(0.35, 0.6);
      return [x + dx * at * torn - (dy / length) * out, y + dy * at * torn + (dx / length) * out];
    };
    return [...along(14, edge(1)), ...along(14, edge(-1))];
  };
  pen.shape(outline(girth), { colour: colours.ground, stroke: 4 });
  pen.shape(outline(girth), { colour });
  pen.shape(outline(girth * 0.3), { colour: mix(colour, WHITE, 0.55) });
}

/** A line with a dark edge, so that it shows over any wall. */
export function drawEdged(pen: Pen, points: number[], colour: Colour, stroke: number): void {
  pen.line(points, { colour: colours.ground, stroke: stroke + 5 });
  pen.line(points, { colour, stroke });
}
