import type { Meter } from '../../engine/screen/widgets.ts';
import { plural } from '../../engine/text.ts';
import { clamp, easeIn, phase, swell } from '../draw/easing.ts';
import { widthOf } from '../draw/fonts.ts';
import { colourOf, colours } from '../draw/mood.ts';
import { IMPACT } from './chips.ts';
import { BASELINE, type DrawWidget, ROW, SMALL } from './widget.ts';

const FONT = { ...SMALL, face: 'bold' } as const;
const MOST_MARKS = 5;
const PITCH = 23;

/** A track of wounds: a mark for each, which is larger for a worse one, and then their count in words. */
export const wounds: DrawWidget<Meter> = (pen, { now, before, share, loud }, { width }) => {
  const { chips = [], label } = now;
  const colour = colourOf(now.tone);
  const marks = chips.slice(0, clamp(Math.floor((width - 80) / PITCH), 1, MOST_MARKS));
  for (const [place, { id, text, shape }] of marks.entries()) {
    const side = clamp(12 + 2 * Number(text), 14, PITCH - 2) || PITCH - 2;
    const fresh = !before.chips?.some((old) => old.id === id);
    const arrived = fresh ? phase(share, 0, IMPACT) : 1;
    const centre = { x: (place + 0.5) * PITCH, y: ROW / 2 };
    if (fresh && loud) pen.glow(centre.x, centre.y, 50, 36, { colour, alpha: swell(share) });
    pen.posed({ ...centre, scale: loud ? 3 - 2 * easeIn(arrived) : 1, alpha: arrived }, () =>
      pen.box(-side / 2, -side / 2, side, side, { colour }, shape === 'round' ? side / 2 : 2),
    );
  }
  const left = marks.length * PITCH + 5;
  const count = plural(chips.length, `${label.toLowerCase()} wound`);
  const words = widthOf(count, FONT) <= width - left ? count : label;
  pen.write(words, left, BASELINE, { ...FONT, colour: colours.ink, within: width - left });
  return ROW;
};
