import type { Clock } from '../../../engine/screen/clocks.ts';
import { type Colour, mix, WHITE } from '../../draw/colour.ts';
import { clamp, easeInOut, lerp, phase, swell } from '../../draw/easing.ts';
import { colours } from '../../draw/mood.ts';
import type { Pen } from '../../draw/pen.ts';
import { look } from '../../looks/index.ts';
import { around, turns } from '../../looks/outlines.ts';

/** A clock on its way from `before` filled segments to those that it has. */
export interface Turning {
  clock: Clock;
  before: number;
  share: number;
  loud: boolean;
}

/** The share of a change that the hand takes to sweep. */
const SWEEP = 0.5;

const filledOf = ({ clock, before, share }: Turning): number =>
  lerp(before, clock.filled, easeInOut(phase(share, 0, SWEEP)));

export const looksFull = (turning: Turning): boolean => filledOf(turning) >= turning.clock.of;

function drawWedge(pen: Pen, from: number, to: number, radius: number, colour: Colour): void {
  if (to <= from) return;
  const arc = [...turns(32), 1].flatMap((step) => around(lerp(from, to, step), radius));
  pen.shape([0, 0, ...arc], { colour });
}

/** Draws a clock around the origin, with its rim in `reach`. A full one is red, and has a mark in its middle. */
export function drawDial(pen: Pen, turning: Turning, reach: number): void {
  const { clock, before, share, loud } = turning;
  const isFull = looksFull(turning);
  const colour = isFull ? colours.bad : colours.accent;
  const flash = loud && clock.filled > before ? swell(phase(share, SWEEP * 0.6, 1)) : 0;
  const radius = (reach / 1.25) * (1 + flash * 0.12);
  const turn = clamp(filledOf(turning) / clock.of);

  pen.glow(0, 0, reach * 1.4, reach * 1.4, { colour, alpha: Math.max(isFull ? 0.55 : 0, flash) });
  look().grounds.dial(pen, radius, colour);
  pen.disc(0, 0, radius, { colour: mix(colours.ground, colours.ink, 0.24) });
  drawWedge(pen, 0, turn, radius, colour);
  if (flash) drawWedge(pen, before / clock.of, turn, radius, mix(colour, WHITE, flash * 0.7));
  const spoke = { colour: colours.ground, stroke: clamp((radius * 0.9) / clock.of, 1, 3) };
  if (clock.of > 1) for (const each of turns(clock.of)) pen.line([0, 0, ...around(each, radius)], spoke);
  if (!isFull) return;
  const mark = { colour: colours.ink, stroke: radius * 0.15 };
  pen.disc(0, 0, radius * 0.55, { colour: colours.ground });
  pen.line([0, -radius * 0.3, 0, radius * 0.05], mark);
  pen.disc(0, radius * 0.3, radius * 0.09, { colour: colours.ink });
}
