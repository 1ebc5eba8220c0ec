import { BLACK, type Colour, mix } from '../draw/colour.ts';
import { clamp, lerp } from '../draw/easing.ts';
import { colours, DREAD_STEPS } from '../draw/mood.ts';
import type { Pen } from '../draw/pen.ts';
import type { Side } from './art.ts';
import type { Point } from './outlines.ts';

/** How far dread may come in from a camera's side, in its own units. */
export const REACH = 280;

/** Something that creeps in: the step that it starts at, how far down the side, and its heading from straight in. */
export type Shoot = [step: number, down: number, heading: number];

/** How much of its full size a thing has that starts at this step. It goes on growing with every later one. */
export const grownSince = (step: number, level: number): number =>
  level < step ? 0 : lerp(0.68, 1, (level - 1) / (DREAD_STEPS - 1));

/** Bends a point back from the face, more the nearer it comes, so that nothing is cut off there. */
export const heldBack = ([x, y]: Point): Point => [(REACH - 8) * Math.tanh(x / (REACH - 8)), y];

/** The outline of a limb along a spine. `girth` is given each joint's place, from 0 at the base to 1 at the tip. */
export function limbAlong(spine: Point[], girth: (share: number) => number): number[] {
  const edge = (way: number): Point[] =>
    spine.map(([x, y], joint) => {
      const [[fromX, fromY], [toX, toY]] = [spine[joint - 1] ?? [x, y], spine[joint + 1] ?? [x, y]];
      const heading = Math.atan2(toY - fromY, toX - fromX);
      const half = (way * girth(joint / (spine.length - 1))) / 2;
      return [x + Math.sin(heading) * half, y - Math.cos(heading) * half];
    });
  return [...edge(1), ...edge(-1).reverse()].flat();
}

/** The colour of what creeps in. */
export const darkness = (): Colour => mix(colours.edge, BLACK, 0.75);

/** The side darkens from the second step, and from the fourth it glows. */
export function drawGloom(pen: Pen, { height, level }: Side, glow: Colour): void {
  const share = clamp((level - 1) / (DREAD_STEPS - 1));
  pen.fade(-2, -2, REACH * (0.6 + 0.4 * share), height + 4, { colour: colours.edge, alpha: share * 0.95 });
  pen.glow(0, height * 0.42, REACH * 0.8, height * 0.6, { colour: glow, alpha: clamp((level - 3) / 2) ** 1.8 * 0.75 });
}

/** Dark shapes show on a light camera, and their lit rims on a dark one. */
export function drawRimmed(pen: Pen, outlines: number[][], rim: Colour, alpha: number): void {
  for (const outline of outlines) pen.shape(outline, { colour: rim, alpha, stroke: 2.6 });
  for (const outline of outlines) pen.shape(outline, { colour: darkness() });
}
