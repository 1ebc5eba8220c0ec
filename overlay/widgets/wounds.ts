import type { Meter } from '../../engine/screen/widgets.ts';
import { clamp, easeIn, phase, swell } from '../draw/easing.ts';
import { widthOf } from '../draw/fonts.ts';
import { colourOf, colours } from '../draw/mood.ts';
import { IMPACT } from './chips.ts';
import { BASELINE, type DrawWidget, ROW, SMALL } from './widget.ts';

const FONT = { ...SMALL, face: 'bold' } as const;
const MOST_MARKS = 5;
const SIDE = 27;
const PITCH = SIDE + 3;

/** A track of wounds: a mark for each, with its Rating, and then what kind they are. */
export const wounds: DrawWidget<Meter> = (pen, { now, before, share, loud }, { width }) => {
  const { chips = [], label } = now;
  const colour = colourOf(now.tone);
  const marks = chips.slice(0, clamp(Math.floor((width - 80) / PITCH), 1, MOST_MARKS));
  for (const [place, { id, text, shape }] of marks.entries()) {
    const fresh = !before.chips?.some((old) => old.id === id);
    const arrived = fresh ? phase(share, 0, IMPACT) : 1;
    const centre = { x: (place + 0.5) * PITCH, y: ROW / 2 };
    if (fresh && loud) pen.glow(centre.x, centre.y, 50, 36, { colour, alpha: swell(share) });
    pen.posed({ ...centre, scale: loud ? 3 - 2 * easeIn(arrived) : 1, alpha: arrived }, () => {
      pen.box(-SIDE / 2, -SIDE / 2, SIDE, SIDE, { colour }, shape === 'round' ? SIDE / 2 : 2);
      pen.write(text, 0, 8.5, { ...FONT, colour: colours.ground, align: 'centre' });
    });
  }
  const left = marks.length * PITCH + 5;
  // A count beside the Ratings would read as one more of them, so it is said only for marks that are left out.
  const count =
    chips.length > marks.length
      ? `+${chips.length - marks.length} ${label}`
      : `${label} wound${chips.length > 1 ? 's' : ''}`;
  const words = widthOf(count, FONT) <= width - left ? count : label;
  pen.write(words, left, BASELINE, { ...FONT, colour: colours.ink, within: width - left });
  return ROW;
};
