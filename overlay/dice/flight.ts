import type { quat } from 'gl-matrix';
import { lyingOrientation } from '../../wire/dice/lying.ts';
import type { Piece } from '../../wire/dice/pieces.ts';
import { phase, swell } from '../draw/easing.ts';
import type { RandomBetween } from '../draw/random.ts';

/** The shares of any flight at which the die hits the table. A slow one hits it in between too. */
export const BOUNCES = [0.24, 0.5, 0.69, 0.82];

/** How a die gets from the hand to its rest, in shares of its flight. */
export interface Flight {
  /** When it hits the table on its way. */
  bounces: number[];
  /** When it has come to its place, and only rocks or teeters there. */
  stops: number;
  /** When it is heard after that. */
  knocks: number[];
}

export const ORDINARY: Flight = { bounces: BOUNCES, stops: 0.9, knocks: [0.9] };
export const SLOW: Flight = {
  bounces: [0.06, 0.15, 0.24, 0.33, 0.42, 0.5, 0.57, 0.63],
  stops: 0.69,
  knocks: [0.69, 0.82, 0.97],
};

/** At its highest a die is this much nearer the viewer, and so larger. */
export const LOOMING = 0.16;

/** From 1 in the hand to 0 on the table. Each hop is lower than the last. */
export function heightAt({ bounces }: Flight, share: number): number {
  const hop = bounces.findIndex((bounce) => share < bounce);
  if (hop < 0) return 0;
  const through = phase(share, bounces[hop - 1] ?? 0, bounces[hop] as number);
  return hop === 0 ? 1 - through ** 2 : swell(through) * (1 - hop / bounces.length) ** 1.4;
}

/** The share of its way that it still has to go. It slows down, but is still toppling when it stops. */
export function wayLeft({ stops }: Flight, share: number): number {
  const left = 1 - phase(share, 0, stops);
  return 0.86 * left ** 2.2 + 0.14 * left;
}

/** The rolled face on top with its numeral upright, and then twisted a little, as a real die would lie. */
export const restingOrientation = (piece: Piece, random: RandomBetween): quat =>
  lyingOrientation(piece, random(0.05, piece.shape === 'd6' ? 0.5 : 0.2) * Math.sign(random(-1, 1)));
