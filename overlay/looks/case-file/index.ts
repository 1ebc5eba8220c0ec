import type { Art } from '../art.ts';
import { drawTentacles } from './dread.ts';
import { FRAME, paintSign } from './frame.ts';
import { GROUNDS } from './grounds.ts';
import { INSTRUMENTS } from './instruments.ts';

/** The 1920s: deco brass, typed cards, sepia photographs, and ink. */
export const CASE_FILE: Art = {
  typefaces: {
    display: { family: '"Case file titles", serif' },
    text: { family: '"Case file figures", "Zilla Slab", serif' },
  },
  grounds: GROUNDS,
  frame: FRAME,
  sign: paintSign,
  dread: drawTentacles,
  instruments: INSTRUMENTS,
};
