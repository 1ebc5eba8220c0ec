import type { Meter, Widget } from '../../engine/screen/widgets.ts';
import { type Change, heightOf, type Transition } from '../draw/animated-surface.ts';
import { drawBackground } from '../draw/background.ts';
import { wrap } from '../draw/fonts.ts';
import { colours } from '../draw/mood.ts';
import { measure, type Pen } from '../draw/pen.ts';
import { offset } from '../draw/surface.ts';
import { type Anchor, COSTS, type Form, MIDDLING, NARROW } from '../places/forms.ts';
import { drawStack, durationOf } from '../widgets/stack.ts';
import { ROW, SMALL } from '../widgets/widget.ts';
import type { Box, BoxDrawing } from './box.ts';

export interface Board {
  widgets: Widget[];
  width: number;
}

const PAD = 10;
const LINE = 26;

const isHouse = (widget: Widget): widget is Meter => widget.kind === 'meter' && widget.look === 'windows';

/** The count comes first, then what the house has done, and then the rest. Gives their height. */
function drawWords(pen: Pen, change: Change<Widget[]>, width: number): number {
  const house = change.now.find(isHouse);
  const rest = change.now.filter((widget) => !isHouse(widget));
  const counts = rest[0]?.kind === 'tally' ? rest.splice(0, 1) : [];
  const top = drawStack(pen, counts, change, width);
  const caption = wrap(house?.caption ?? house?.label ?? '', SMALL, width, 5);
  pen.writeLines(caption, width / 2, top + 20, LINE, { ...SMALL, colour: colours.ink, align: 'centre' });
  const y = top + (caption.length && caption.length * LINE + 3);
  return y + pen.posed({ y }, () => drawStack(pen, rest, change, width));
}

/** What belongs to the whole table: the party's Doom, the round, the map. A house stands on top of the words. */
export const BOARD: BoxDrawing<Board> = {
  bleed: 16,
  width: ({ width }) => width,
  duration: (before, now) => durationOf(before.widgets, now.widgets),
  content(pen, { now, before, ...rest }, width) {
    const change = { ...rest, now: now.widgets, before: before.widgets };
    const y = drawStack(pen, now.widgets.filter(isHouse), change, width);
    const inner = width - PAD * 2;
    const height = measure((ruler) => drawWords(ruler, change, inner)) + 16;
    pen.posed({ y }, () => drawBackground(pen, { width, height }, colours.doom));
    pen.posed({ x: PAD, y: y + 7 }, () => drawWords(pen, change, inner));
    return y + height;
  },
};

function widthsOf(widgets: Widget[]): [width: number, cost: number][] {
  if (widgets.some(({ kind }) => kind === 'map'))
    return [
      [360, 0],
      [MIDDLING, COSTS.narrow],
      [NARROW, COSTS.cut],
    ];
  return [
    [widgets.some(isHouse) ? 208 : 232, 0],
    [NARROW, COSTS.narrow],
  ];
}

/** Each keeps room for the chips that a fight brings, so that neither the board nor a foe hops when one begins. */
export function boardForms(box: Box<Board>, widgets: Widget[], { down }: Anchor, transition: Transition): Form[] {
  const lasting = widgets.filter(({ kind }) => kind !== 'chips');
  const rows = widgets.some((widget) => isHouse(widget) || widget.kind === 'map') ? 1 : 2;
  return widthsOf(widgets).map(([width, cost]) => {
    const own = heightOf(BOARD, { widgets, width }, width);
    const height = Math.max(own, heightOf(BOARD, { widgets: lasting, width }, width) + rows * ROW);
    const put: Form['put'] = (corner) => {
      box.show({ widgets, width }, transition);
      box.block(transition)?.put(offset(corner, 0, (height - own) * down));
    };
    return { width, height, cost, put };
  });
}
