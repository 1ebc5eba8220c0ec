import type { Card } from '../../engine/screen/widgets.ts';
import { wrap } from '../draw/fonts.ts';
import { colourOf, colours } from '../draw/mood.ts';
import { type DrawWidget, SMALL } from './widget.ts';

const LINE = 30;
const MOST_LINES = 10;

export const card: DrawWidget<Card> = (pen, { now, before, share }, { width, board }) => {
  const alpha = now.label === before.label && now.body === before.body ? 1 : share;
  const size = board ? 42 : 30;
  const title = now.label ? size + 4 : 0;
  pen.write(now.label, 0, size - 4, {
    size,
    face: 'display',
    colour: colourOf(now.tone),
    alpha,
    within: width,
    least: 28,
  });
  const lines = wrap(now.body, SMALL, width, MOST_LINES);
  pen.writeLines(lines, 0, title + 23, LINE, { ...SMALL, colour: colours.ink, alpha: alpha * 0.85 });
  return title + lines.length * LINE + 4;
};
