import type { Figure, Limb } from '../../engine/screen/widgets.ts';
import type { Change } from '../draw/animated-surface.ts';
import { BLACK, type Colour, mix, WHITE } from '../draw/colour.ts';
import { clamp, easeOut, lerp, swell } from '../draw/easing.ts';
import { colourOf, colours, unlit } from '../draw/mood.ts';
import type { Pen } from '../draw/pen.ts';
import { drawScratch } from './tally.ts';
import type { DrawWidget } from './widget.ts';

/** A limb is its top and its bottom edge, each as left x, right x and y. The figure's spine is at x = 0. */
type Edges = [[number, number, number], [number, number, number]];

const mirrored = (edges: Edges): Edges => edges.map(([left, right, y]) => [-right, -left, y]) as Edges;
const ARM: Edges = [
  [-36, -22, 28],
  [-47, -37, 80],
];
const LEG: Edges = [
  [-17, -2, 78],
  [-23, -10, 130],
];
const LIMBS: Record<Limb, Edges> = {
  torso: [
    [-20, 20, 27],
    [-15, 15, 75],
  ],
  'left-arm': ARM,
  'right-arm': mirrored(ARM),
  'left-leg': LEG,
  'right-leg': mirrored(LEG),
};

/** The limb from its foot up to a share of its height. */
function filledTo([top, bottom]: Edges, level: number): number[] {
  const [left = 0, right = 0, y = 0] = bottom.map((value, at) => lerp(value, top[at] ?? 0, level));
  return [left, y, right, y, bottom[1], bottom[2], bottom[0], bottom[2]];
}

function drawLimb(pen: Pen, edges: Edges, level: number, colour: Colour): void {
  const whole = filledTo(edges, 1);
  pen.shape(whole, { colour: level > 0 ? unlit() : BLACK });
  if (level > 0) pen.shape(filledTo(edges, level), { colour });
  pen.shape(whole, { colour: level > 0 ? colour : colours.bad, stroke: 2.5 });
}

const HEIGHT = 132;

export const figureWidthOf = (height: number): number => (height / HEIGHT) * 94;

/** Draws it to this height, from the origin. */
export function drawFigure(pen: Pen, { now, before, share, loud }: Change<Figure>, height: number): void {
  for (const { limb, value, max } of now.limbs) {
    const was = before.limbs.find((old) => old.limb === limb)?.value ?? value;
    const level = clamp(lerp(was, value, easeOut(share)) / max);
    const hurt = loud && value < was ? swell(share) : 0;
    const edges = LIMBS[limb];
    const [x, y] = [(edges[0][0] + edges[1][1]) / 2, (edges[0][2] + edges[1][2]) / 2];
    const colour = mix(level > 1 / 3 ? colourOf(now.tone) : colours.bad, WHITE, hurt * 0.5);
    pen.posed({ x: figureWidthOf(height) / 2, scale: height / HEIGHT }, () => {
      pen.glow(x, y, 48, 56, { colour: colours.bad, alpha: hurt });
      drawLimb(pen, edges, level, colour);
      if (limb === 'torso') pen.disc(0, 12, 12, { colour: level > 0 ? colour : unlit() });
      if (level === 0) drawScratch(pen, [x + 14, y - 14, x - 14, y + 14], 7, colours.bad);
    });
  }
}

export const figure: DrawWidget<Figure> = (pen, change, { width }) => {
  pen.posed({ x: (width - figureWidthOf(HEIGHT)) / 2 }, () => drawFigure(pen, change, HEIGHT));
  return HEIGHT + 6;
};
