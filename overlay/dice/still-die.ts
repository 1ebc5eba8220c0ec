import type { Die } from '../../engine/screen/beats.ts';
import type { Pen } from '../draw/pen.ts';
import { seededRandom } from '../draw/random.ts';
import { drawDie } from './draw-die.ts';
import { restingOrientation } from './flight.ts';
import { materialOf } from './material.ts';
import { type Piece, piecesOf } from './pieces.ts';

/** Draws a die that is in no throw, around the origin and with its face to the viewer. */
export function drawStillDie(pen: Pen, die: Die, radius: number): void {
  const piece = piecesOf(die)[0] as Piece;
  const orientation = restingOrientation(piece, seededRandom(`still ${die.value}`));
  drawDie(pen, {
    piece,
    material: materialOf(die.role),
    orientation,
    radius,
    pixels: radius * 2,
    settled: 1,
    dimmed: 0,
  });
}
