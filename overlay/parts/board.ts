import type { Widget } from '../../engine/screen/widgets.ts';
import { drawBackground, drawCracks, PADDING } from '../draw/background.ts';
import { colours } from '../draw/mood.ts';
import { drawWidgets, durationOf } from '../widgets/stack.ts';
import type { BoxDrawing } from './box.ts';

/** The table's own corner: the party's Doom, the round, the map. */
export const BOARD: BoxDrawing<Widget[]> = {
  width: (widgets) => (widgets.some(({ kind }) => kind === 'map') ? 460 : 400),
  duration: durationOf,
  background(pen, _change, size) {
    drawBackground(pen, size, colours.doom);
    drawCracks(pen, size, 'board');
  },
  content: (pen, change, width) =>
    24 + pen.posed({ x: PADDING, y: 14 }, () => drawWidgets(pen, change, width - PADDING * 2, true)),
};
