import { dequal } from 'dequal';
import type { List } from '../../engine/screen/widgets.ts';
import { widthOf } from '../draw/fonts.ts';
import { colourOf, colours } from '../draw/mood.ts';
import { BASELINE, type DrawWidget, drawLabel, SMALL } from './widget.ts';

const LINE = 30;
const MOST_ROWS = 8;

export const list: DrawWidget<List> = (pen, { now, before, share }, { width }) => {
  if (now.rows.length === 0) return 0;
  drawLabel(pen, now.label, width);
  const top = now.label ? LINE : 0;
  const rows = now.rows.slice(0, MOST_ROWS);
  rows.forEach((row, index) => {
    const alpha = before.rows.some((old) => dequal(old, row)) ? 1 : share;
    const y = top + index * LINE + BASELINE;
    const more = now.rows.length - MOST_ROWS;
    const detail = (more > 0 && index === MOST_ROWS - 1 ? `and ${more} more` : row.detail) ?? '';
    const within = width - Math.min(width / 2, widthOf(detail, SMALL)) - 8;
    const taken = pen.write(row.text, 0, y, { ...SMALL, colour: colourOf(row.tone ?? now.tone), alpha, within });
    pen.write(detail, width, y, { ...SMALL, colour: colours.muted, alpha, align: 'right', within: width - taken - 8 });
  });
  return top + rows.length * LINE + 4;
};
