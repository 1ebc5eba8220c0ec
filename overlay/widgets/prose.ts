import type { Card, List } from '../../engine/screen/widgets.ts';
import { colours } from '../draw/mood.ts';
import { same } from '../draw/tile.ts';
import { widthOf, wrap } from '../draw/type.ts';
import { BASELINE, drawLabel, type Look, SMALL, toneOf } from './look.ts';

const LINE = 30;
const MOST_ROWS = 8;

export const list: Look<List> = (pen, { now, before, share }, { width }) => {
  if (now.rows.length === 0) return 0;
  drawLabel(pen, now.label, width);
  const top = now.label ? LINE : 0;
  const rows = now.rows.slice(0, MOST_ROWS);
  rows.forEach((row, index) => {
    const alpha = before.rows.some((old) => same(old, row)) ? 1 : share;
    const y = top + index * LINE + BASELINE;
    const more = now.rows.length - MOST_ROWS;
    const detail = (more > 0 && index === MOST_ROWS - 1 ? `and ${more} more` : row.detail) ?? '';
    const within = width - Math.min(width / 2, widthOf(detail, SMALL)) - 8;
    const taken = pen.write(row.text, 0, y, { ...SMALL, colour: toneOf(row.tone ?? now.tone), alpha, within });
    pen.write(detail, width, y, { ...SMALL, colour: colours.muted, alpha, align: 'right', within: width - taken - 8 });
  });
  return top + rows.length * LINE + 4;
};

export const card: Look<Card> = (pen, { now, before, share }, { width, board }) => {
  const alpha = now.label === before.label && now.body === before.body ? 1 : share;
  const size = board ? 42 : 30;
  const title = now.label ? size + 4 : 0;
  pen.write(now.label, 0, size - 4, {
    size,
    face: 'display',
    colour: toneOf(now.tone),
    alpha,
    within: width,
    least: 28,
  });
  const lines = wrap(now.body, SMALL, width, 4);
  pen.writeLines(lines, 0, title + 23, LINE, { ...SMALL, colour: colours.ink, alpha: alpha * 0.85 });
  return title + lines.length * LINE + 4;
};
