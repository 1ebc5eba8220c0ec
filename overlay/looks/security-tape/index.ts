import type { Art } from '../art.ts';
import { drawStatic } from './dread.ts';
import { FRAME, paintSign } from './frame.ts';
import { GROUNDS } from './grounds.ts';
import { INSTRUMENTS } from './instruments.ts';

/** A night's recording: scan lines, ID badges, and static. */
export const SECURITY_TAPE: Art = {
  typefaces: {
    display: { family: '"Jersey 25", "Saira Semi Condensed", sans-serif', scale: 1.15 },
    text: { family: '"Saira Semi Condensed", sans-serif' },
  },
  grounds: GROUNDS,
  frame: FRAME,
  sign: paintSign,
  dread: drawStatic,
  instruments: INSTRUMENTS,
};
