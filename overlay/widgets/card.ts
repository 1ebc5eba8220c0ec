import type { Card } from '../../engine/screen/widgets.ts';
import { wrap } from '../draw/fonts.ts';
import { colourOf, colours } from '../draw/mood.ts';
import { type DrawWidget, SMALL } from './widget.ts';

const LINE = 30;
const MOST_LINES = 10;

export const card: DrawWidget<Card> = (pen, { now, before, share }, { width }) => {
  const alpha = now.label === before.label && now.body === before.body ? 1 : share;
  const heading = { size: 30, face: 'display', colour: colourOf(now.tone), alpha } as const;
  const title = wrap(now.label, heading, width, 3);
  pen.writeLines(title, 0, 26, LINE, heading);
  const lines = wrap(now.body, SMALL, width, MOST_LINES);
  pen.writeLines(lines, 0, title.length * LINE + 25, LINE, { ...SMALL, colour: colours.ink, alpha });
  return (title.length + lines.length) * LINE + 4;
};
