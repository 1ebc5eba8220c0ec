import type { Meter } from '../../engine/screen/widgets.ts';
import { easeIn, phase, swell } from '../draw/easing.ts';
import { widthOf } from '../draw/fonts.ts';
import { colourOf, colours } from '../draw/mood.ts';
import { IMPACT } from './chips.ts';
import { BASELINE, type DrawWidget, ROW, SMALL } from './widget.ts';

const FONT = { ...SMALL, face: 'bold' } as const;
const GAP = 6;
const SIDE = 27;
const PITCH = SIDE + 5;

/** A track of wounds: its name, and then a mark for each wound with its Rating. A number in front would read as a count. */
export const wounds: DrawWidget<Meter> = (pen, { now, before, share, loud }, { width }) => {
  const { chips = [], label } = now;
  const colour = colourOf(now.tone);
  const whole = `${label} wound${chips.length > 1 ? 's' : ''}`;
  const words = widthOf(whole, FONT) + GAP + chips.length * PITCH <= width ? whole : label;
  const left = pen.write(words, 0, BASELINE, { ...FONT, colour: colours.ink }) + GAP;
  const room = Math.max(1, Math.floor((width - left) / PITCH));
  // The worst come first, and the last place says that there are more.
  const marks =
    chips.length > room && room > 1
      ? [...chips.slice(0, room - 1), { ...chips[room - 1], text: '+' }]
      : chips.slice(0, room);
  for (const [place, { id, text, shape }] of marks.entries()) {
    const fresh = !before.chips?.some((old) => old.id === id);
    const arrived = fresh ? phase(share, 0, IMPACT) : 1;
    const centre = { x: left + (place + 0.5) * PITCH, y: ROW / 2 };
    if (fresh && loud) pen.glow(centre.x, centre.y, 50, 36, { colour, alpha: swell(share) });
    pen.posed({ ...centre, scale: loud ? 3 - 2 * easeIn(arrived) : 1, alpha: arrived }, () => {
      pen.box(-SIDE / 2, -SIDE / 2, SIDE, SIDE, { colour }, shape === 'round' ? SIDE / 2 : 2);
      pen.write(text, 0, 8.5, { ...FONT, colour: colours.ground, align: 'centre' });
    });
  }
  return ROW;
};
