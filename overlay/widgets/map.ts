import type { FloorPlan, Room } from '../../engine/screen/widgets.ts';
import { mix } from '../draw/colour.ts';
import { easeInOut, lerp } from '../draw/easing.ts';
import { wrap } from '../draw/fonts.ts';
import { colourOf, colours, unlit } from '../draw/mood.ts';
import type { Pen } from '../draw/pen.ts';
import type { Size } from '../draw/surface.ts';
import { type DrawWidget, SMALL } from './widget.ts';

const TITLE = 36;
/** A map any narrower cannot name its rooms, so it says only which one the party is in. */
const NAMED_MAP = 320;
const WALL = 6;
const LINE = 25;

function drawLock(pen: Pen): void {
  pen.box(-6, -15, 12, 16, { colour: colours.bad, stroke: 3 }, 6);
  pen.box(-10, -6, 20, 16, { colour: colours.bad }, 2);
  pen.box(-1.5, -2, 3, 8, { colour: colours.ground });
}

const linesOf = ({ name }: Room, width: number): string[] => wrap(name, SMALL, width - 6, 2);

function drawRoom(pen: Pen, room: Room, { width, height }: Size, named: boolean): void {
  const { state, here } = room;
  const found = named ? room.found : undefined;
  const floor = state === 'locked' ? colours.ground : mix(colours.panel, colours.ink, state === 'open' ? 0.14 : 0.04);
  pen.box(0, 0, width, height, { colour: floor });
  pen.box(0, 0, width, height, { colour: mix(unlit(), colours.ink, state === 'open' ? 0.35 : 0), stroke: 2 });
  const lines = named ? linesOf(room, width) : [];
  const foot = found || state !== 'open';
  const top = (height - (lines.length + Number(Boolean(foot))) * LINE) / 2 + 20;
  const colour = here || state === 'open' ? colours.ink : colours.muted;
  pen.writeLines(lines, width / 2, top, LINE, { ...SMALL, colour, align: 'centre' });
  const y = top + lines.length * LINE;
  if (state === 'locked') pen.posed({ x: width / 2, y: y - 5, scale: 0.85 }, () => drawLock(pen));
  else if (found)
    pen.write(found, width / 2, y, { ...SMALL, colour: colours.good, align: 'centre', within: width - 8 });
  else if (foot)
    pen.line([width / 2 - 9, y - 8, width / 2 - 3, y - 2, width / 2 + 9, y - 15], { colour: colours.good, stroke: 3 });
}

/** A frame of light with a pin on it, which glides from room to room. */
function drawParty(pen: Pen, { width, height }: Size, colour: number): void {
  pen.glow(width / 2, height / 2, width * 0.7, height * 0.7, { colour, alpha: 0.3 });
  pen.box(0, 0, width, height, { colour, stroke: 4 });
  pen.shape([width / 2 - 12, -7, width / 2 + 12, -7, width / 2, 9], { colour });
}

export const map: DrawWidget<FloorPlan> = (pen, { now, before, share }, { width }) => {
  const flips = now.side !== before.side;
  const plan = flips && share < 0.5 ? before : now;
  const columns = Math.max(1, ...plan.rooms.map(({ column }) => column + 1));
  const rows = Math.max(1, ...plan.rooms.map(({ row }) => row + 1));
  const across = (width + WALL) / columns;
  const named = width >= NAMED_MAP;
  const tallest = named ? Math.max(1, ...plan.rooms.map((room) => linesOf(room, across - WALL).length)) : 0;
  const cell = { width: across - WALL, height: (tallest + 1) * LINE + 8 };
  const to = plan.rooms.find(({ here }) => here);
  const heading = { size: 28, face: 'display', colour: colourOf(plan.tone), align: 'centre' } as const;
  const title = wrap((!named && to?.name) || plan.label, heading, width, 3);
  const top = TITLE + (title.length - 1) * LINE;
  const corner = (column: number, row: number): { x: number; y: number } => ({
    x: column * across - width / 2,
    y: top + row * (cell.height + WALL),
  });
  const squeeze = flips ? Math.max(0.01, Math.abs(Math.cos(easeInOut(share) * Math.PI))) : 1;

  pen.posed({ x: width / 2, squeeze }, () => {
    pen.writeLines(title, 0, 25, LINE, heading);
    for (const room of plan.rooms) pen.posed(corner(room.column, room.row), () => drawRoom(pen, room, cell, named));
    if (!to) return;
    const from = (flips ? undefined : before.rooms.find(({ here }) => here)) ?? to;
    const gone = easeInOut(share);
    pen.posed(corner(lerp(from.column, to.column, gone), lerp(from.row, to.row, gone)), () =>
      drawParty(pen, cell, colours.good),
    );
  });
  return top + rows * (cell.height + WALL);
};
