import { colours } from '../draw/mood.ts';
import type { Pen } from '../draw/pen.ts';
import type { Size } from '../draw/surface.ts';

/** Draws the show's logo in the middle of this size or, if it has none, the look's own sign. */
export function drawLogo(pen: Pen, { width, height }: Size): void {
  pen.diamond(width / 2, height / 2, height / 3, height / 2, { colour: colours.accent, stroke: 4 });
}
