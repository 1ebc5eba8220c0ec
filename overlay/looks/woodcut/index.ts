import type { Art } from '../art.ts';
import { drawNight } from './dread.ts';
import { FRAME, paintSign } from './frame.ts';
import { GROUNDS } from './grounds.ts';
import { INSTRUMENTS } from './instruments.ts';

/** A print on parchment: gouged blocks, wax, candles, and the moon. */
export const WOODCUT: Art = {
  typefaces: {
    display: { family: '"Grenze Gotisch", serif', scale: 1.12 },
    text: { family: 'Grenze, serif', scale: 1.12 },
  },
  grounds: GROUNDS,
  frame: FRAME,
  sign: paintSign,
  dread: drawNight,
  instruments: INSTRUMENTS,
};
