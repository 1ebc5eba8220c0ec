import { dequal } from 'dequal';
import type { Clock } from '../../../engine/screen/clocks.ts';
import type { Transition } from '../../draw/animated-surface.ts';
import { drawBackground } from '../../draw/background.ts';
import { SMALLEST, wrap } from '../../draw/fonts.ts';
import { colours } from '../../draw/mood.ts';
import type { Pen } from '../../draw/pen.ts';
import { COSTS, type Form, MIDDLING, NARROW } from '../../places/forms.ts';
import { Box, type BoxDrawing } from '../box.ts';
import { drawDial, looksFull, type Turning } from './dial.ts';

/** One way to set clocks out. A `stacked` one has its name under it, and any other has it beside it. */
interface Style {
  width: number;
  columns: number;
  dial: number;
  stacked?: boolean;
  /** Whether it says "2 of 6". */
  counts?: boolean;
  cost: number;
  /** The most clocks that it suits. */
  most: number;
}

interface Cell {
  clock: Clock;
  lines: string[];
}

interface ShownClocks {
  style: Style;
  cells: Cell[];
  /** All of them, so that one that comes into sight still fills from where it was. */
  all: Clock[];
}

const STYLES: Style[] = [
  { width: MIDDLING, columns: 1, dial: 88, counts: true, cost: 0, most: 3 },
  { width: MIDDLING, columns: 1, dial: 58, cost: 300, most: 6 },
  { width: 552, columns: 2, dial: 58, cost: 500, most: 6 },
  { width: 352, columns: 2, dial: 58, stacked: true, cost: 700, most: 6 },
  { width: NARROW, columns: 1, dial: 66, stacked: true, cost: COSTS.narrow, most: 4 },
];
/** What it costs to leave one clock out of sight. */
const FOLDED = 700;
const PAD = 10;
const LINE = 25;
const NAME = { size: SMALLEST, face: 'bold' } as const;

const cellWidth = ({ width, columns }: Style): number => (width - PAD * 2) / columns;
const nameWidth = (style: Style): number => cellWidth(style) - (style.stacked ? 2 : style.dial + 12);
const wordsHeight = ({ lines }: Cell, { counts }: Style): number => (lines.length + (counts ? 1 : 0)) * LINE;

function cellHeight(cell: Cell, style: Style): number {
  const words = wordsHeight(cell, style);
  return (style.stacked ? style.dial + words + 2 : Math.max(style.dial, words)) + 4;
}

function rowsOf({ cells, style }: ShownClocks): { cells: Cell[]; height: number }[] {
  return Array.from({ length: Math.ceil(cells.length / style.columns) }, (_, row) => {
    const own = cells.slice(row * style.columns, (row + 1) * style.columns);
    return { cells: own, height: Math.max(...own.map((cell) => cellHeight(cell, style))) };
  });
}

const heightOf = (shown: ShownClocks): number =>
  rowsOf(shown).reduce((sum, { height }) => sum + height, PAD * 2 + (shown.cells.length < shown.all.length ? LINE : 0));

function drawCell(pen: Pen, cell: Cell, style: Style, turning: Turning, height: number): void {
  const { dial, stacked, counts } = style;
  const middle = stacked ? { x: cellWidth(style) / 2, y: dial / 2 + 2 } : { x: dial / 2 + 2, y: height / 2 };
  pen.posed(middle, () => drawDial(pen, turning, dial / 2));
  const x = stacked ? middle.x : dial + 10;
  const y = (stacked ? dial + 3 : (height - wordsHeight(cell, style)) / 2) + 20;
  const isFull = looksFull(turning);
  const colour = isFull ? colours.bad : colours.ink;
  pen.writeLines(cell.lines, x, y, LINE, { ...NAME, colour, align: stacked ? 'centre' : undefined });
  const count = isFull ? 'Full' : `${cell.clock.filled} of ${cell.clock.of}`;
  if (counts) pen.write(count, x, y + cell.lines.length * LINE, { size: SMALLEST, colour: colours.muted });
}

const fillsOf = ({ all }: ShownClocks) => all.map(({ id, filled }) => [id, filled]);

const CLOCKS: BoxDrawing<ShownClocks> = {
  bleed: 16,
  width: ({ style }) => style.width,
  duration: (before, now) => (dequal(fillsOf(before), fillsOf(now)) ? 0 : 1000),
  background: (pen, _change, size) => drawBackground(pen, size),
  content(pen, { now, before, share, loud }, width) {
    let y = PAD;
    for (const { cells, height } of rowsOf(now)) {
      for (const [column, cell] of cells.entries()) {
        const { clock } = cell;
        const turning = { clock, before: before.all.find(({ id }) => id === clock.id)?.filled ?? 0, share, loud };
        pen.posed({ x: PAD + column * cellWidth(now.style), y }, () => drawCell(pen, cell, now.style, turning, height));
      }
      y += height;
    }
    const more = now.all.length - now.cells.length;
    if (more) pen.write(`+${more} more`, width / 2, y + 20, { size: SMALLEST, colour: colours.muted, align: 'centre' });
    return heightOf(now);
  },
};

/** The clocks that are on stream. When not all have room, those that moved last are in sight and the rest are counted. */
export class Clocks {
  private readonly box: Box<ShownClocks>;
  /** As they were last seen, with the one that moved last first. */
  private latest: Clock[] = [];

  constructor(parent: HTMLElement) {
    this.box = new Box(parent, CLOCKS);
  }

  forms(all: Clock[], transition: Transition): Form[] {
    this.take(all, transition);
    return STYLES.flatMap((style) => {
      const cells = all.map((clock) => ({ clock, lines: wrap(clock.name, NAME, nameWidth(style), 3) }));
      return Array.from({ length: Math.min(all.length, style.most) }, (_, place): Form => {
        const inSight = this.latest.slice(0, place + 1);
        const shown = { style, all, cells: cells.filter(({ clock }) => inSight.includes(clock)) };
        const isCut = shown.cells.some(({ lines }) => lines.at(-1)?.endsWith('…'));
        const cost = style.cost + (all.length - inSight.length) * FOLDED + (isCut ? FOLDED / 2 : 0);
        const put: Form['put'] = (corner) => {
          if (!this.box.shown) this.box.show({ ...shown, all: transition === 'live' ? [] : all }, transition);
          this.box.show(shown, transition);
          this.box.block(transition)?.put(corner);
        };
        return { width: style.width, height: heightOf(shown), cost, put };
      });
    });
  }

  hide(transition: Transition): void {
    this.box.show(null, transition);
  }

  private take(all: Clock[], transition: Transition): void {
    const before = transition === 'instant' ? [] : this.latest;
    const placeOf = ({ id, filled }: Clock): number =>
      before.findIndex((old) => old.id === id && old.filled === filled);
    this.latest = [...all].reverse().sort((one, other) => placeOf(one) - placeOf(other));
  }
}
