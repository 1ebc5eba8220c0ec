import type { Transition } from '../draw/animated-surface.ts';
import { drawCaptionGround } from '../draw/background.ts';
import { easeOut, lerp, overshoot, phase, swell } from '../draw/easing.ts';
import { SMALLEST, widthOf, wrap } from '../draw/fonts.ts';
import { colours } from '../draw/mood.ts';
import type { Pen } from '../draw/pen.ts';
import { COSTS, type Form, MIDDLING, NARROW } from '../places/forms.ts';
import type { Box, BoxDrawing } from './box.ts';

/** A location in one of its forms. With no name, it has yet to arrive. */
export interface ShownLocation {
  name: string;
  lines: string[];
  size: number;
  width: number;
  /** The room over and under its words. */
  pad: number;
}

/** The room before the words, for the pin, and after them. */
const [START, END] = [42, 16];

/** The lowest fits over a face in a grid. */
const FORMS = [
  { most: 552, size: 34, pad: 10, lines: 1, cost: 0 },
  { most: 552, size: 28, pad: 9, lines: 2, cost: 200 },
  { most: 368, size: 28, pad: 9, lines: 2, cost: 250 },
  { most: MIDDLING, size: SMALLEST, pad: 8, lines: 3, cost: 500 },
  { most: 552, size: SMALLEST, pad: 4, lines: 1, cost: 700 },
  { most: MIDDLING, size: SMALLEST, pad: 4, lines: 1, cost: 700 },
  { most: NARROW, size: SMALLEST, pad: 8, lines: 3, cost: COSTS.narrow },
];

const fontOf = (size: number) => ({ size, face: 'display' }) as const;
const heightOf = ({ lines, size, pad }: ShownLocation): number => lines.length * (size + 1) + pad * 2;

/** The pin of a map, with its point at the origin. */
function drawPin(pen: Pen): void {
  pen.disc(0, -14, 7.5, { colour: colours.accent });
  pen.shape([-6.4, -10, 6.4, -10, 0, 0], { colour: colours.accent });
  pen.disc(0, -14, 3, { colour: colours.ground });
}

/** When it arrives, its ground unrolls from the middle, the pin drops, and its name is written out. */
export const LOCATION: BoxDrawing<ShownLocation> = {
  bleed: 24,
  width: ({ width }) => width,
  duration: (before, now) => (before.name === now.name ? 0 : 1500),
  content(pen, { now, share, loud }, width) {
    const height = heightOf(now);
    if (!now.name) return height;
    const open = lerp(48, width, easeOut(phase(share, 0, 0.3)));
    const glow = swell(phase(share, 0.2, 1));
    if (loud) pen.glow(width / 2, height / 2, width / 2 + 24, height / 2 + 24, { colour: colours.accent, alpha: glow });
    pen.posed({ x: (width - open) / 2 }, () => drawCaptionGround(pen, { width: open, height }));
    const dropped = phase(share, 0.25, 0.5);
    const y = height / 2 + 11 - (loud ? 16 * (1 - overshoot(dropped)) : 0);
    pen.posed({ x: 24, y, alpha: dropped }, () => drawPin(pen));

    const letters = now.lines.map((line) => [...line]);
    let left = Math.ceil(letters.flat().length * phase(share, 0.3, 0.75));
    const written = letters.map((line) => {
      const shown = line.slice(0, Math.max(0, left));
      left -= line.length;
      return shown.join('');
    });
    const style = { ...fontOf(now.size), colour: colours.ink, halo: loud ? 10 * glow : 0 };
    pen.writeLines(written, START, now.pad + now.size * 0.81, now.size + 1, style);
    return height;
  },
};

export function locationForms(box: Box<ShownLocation>, name: string, transition: Transition): Form[] {
  return FORMS.map(({ most, size, pad, cost, ...form }) => {
    const lines = wrap(name, fontOf(size), most - START - END, form.lines);
    const width = Math.ceil(Math.max(0, ...lines.map((line) => widthOf(line, fontOf(size))))) + START + END;
    const shown = { name, lines, size, width, pad };
    const put: Form['put'] = (corner) => {
      if (!box.shown) box.show({ ...shown, name: '' }, 'instant');
      box.show(shown, transition);
      box.block(transition)?.put(corner);
    };
    const isCut = lines.at(-1)?.endsWith('…') && !name.endsWith('…');
    return { width, height: heightOf(shown), cost: cost + (isCut ? COSTS.cut : 0), put };
  });
}
