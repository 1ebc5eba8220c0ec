import type { Art } from '../art.ts';
import { drawRoots } from './dread.ts';
import { FRAME, paintSign } from './frame.ts';
import { GROUNDS } from './grounds.ts';
import { INSTRUMENTS } from './instruments.ts';

/** An old house: pointed windows, stained glass and roots. */
export const GOTHIC: Art = {
  typefaces: {
    display: { family: '"Gothic figures", "Cormorant SC", serif' },
    text: { family: '"Barlow Semi Condensed", sans-serif' },
  },
  grounds: GROUNDS,
  frame: FRAME,
  sign: paintSign,
  dread: drawRoots,
  instruments: INSTRUMENTS,
};
