import type { Die, RollBeat } from '../../engine/screen/beats.ts';
import { colours } from '../draw/mood.ts';
import type { Pen } from '../draw/pen.ts';
import { type Size, Surface } from '../draw/surface.ts';
import { Caption } from './caption.ts';
import { layOutRoll } from './roll-layout.ts';
import { stakesDrafts } from './roll-text.ts';
import type { StageItem } from './stage-item.ts';
import type { Paragraph } from './typeset.ts';

/** The corners of each die's outline. Any other has six. */
const CORNERS: Record<number, number> = { 4: 3, 6: 4, 8: 4, 10: 5, 12: 5, 100: 5 };
const MOST_SHOWN = 3;
const WAITING: Paragraph = { spans: [{ text: 'The dice wait…', size: 32, face: 'display', tone: 'doom' }] };

function drawBlankDie(pen: Pen, { sides, role }: Die, radius: number): void {
  const corners = CORNERS[sides] ?? 6;
  const tilt = sides === 6 ? Math.PI / 4 + 0.14 : 0;
  const outline = Array.from({ length: corners }, (_, corner) => {
    const angle = tilt + (corner / corners) * Math.PI * 2;
    return [Math.sin(angle) * radius, -Math.cos(angle) * radius];
  }).flat();
  const colour = role === 'normal' ? colours.ink : colours.doom;
  pen.shape(outline, { colour: colours.ground, stroke: radius * 0.24 });
  pen.shape(outline, { colour: colours.panel });
  pen.shape(outline, { colour, stroke: radius * 0.07 });
  const size = Math.max(24, Math.round(radius * 0.9));
  pen.write('?', 0, size * 0.35, { size, face: 'bold', colour, align: 'centre' });
}

/** A roll that the GM holds: its stakes, under blank dice. There is one of each kind, since their number may tell. */
export function showHeldRoll(parent: HTMLElement, beat: RollBeat): StageItem {
  const kinds = [...new Map(beat.dice.map((die) => [`${die.role} ${die.sides}`, die])).values()].slice(0, MOST_SHOWN);
  const draw = (pen: Pen, { width, height }: Size): void => {
    const side = Math.min(height, width / kinds.length);
    for (const [place, die] of kinds.entries()) {
      const x = width / 2 + (place - (kinds.length - 1) / 2) * side;
      pen.posed({ x, y: height / 2 }, () => drawBlankDie(pen, die, side * 0.43));
    }
  };

  const caption = new Caption(parent);
  const dice = new Surface(parent, draw);
  return {
    frame: 'ink',
    put(cell) {
      const { scale } = cell;
      const halves = layOutRoll(cell, kinds.length);
      const { picture } = halves;
      const drafts = stakesDrafts(beat, cell.listed);
      caption.put(halves, cell, [...drafts.slice(0, -2).map((draft) => [...draft, WAITING]), ...drafts]);
      dice.put({ ...picture, scale }, { width: picture.width / scale, height: picture.height / scale });
    },
    remove() {
      for (const part of [caption, dice]) part.remove();
    },
  };
}
