import type { StagedDie } from '../../engine/screen/beats.ts';
import { SHAPES, type Shape } from './solids.ts';

/** One thing that is thrown. A percentile die is two of them. */
export interface Piece {
  die: StagedDie;
  shape: Shape;
  /** The number of the face that lands on top. */
  top: number;
  /** What is written on the face with this number. */
  reads(face: number): string;
}

export function piecesOf(die: StagedDie): Piece[] {
  if (die.sides === 100) {
    return [
      { die, shape: 'd10', top: Math.floor(die.value / 10) || 10, reads: (face) => `${face % 10}0` },
      { die, shape: 'd10', top: die.value % 10 || 10, reads: (face) => `${face % 10}` },
    ];
  }
  const shape = SHAPES.find((name) => name === `d${die.sides}`);
  if (shape) return [{ die, shape, top: die.value, reads: String }];
  return [{ die, shape: 'token', top: 1, reads: (face) => (face === 1 ? String(die.value) : '') }];
}
