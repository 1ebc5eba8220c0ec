import type { Beat } from '../../engine/screen/beats.ts';
import { dotted } from '../../engine/text.ts';
import { drawCaptionGround } from '../draw/background.ts';
import { SMALLEST } from '../draw/fonts.ts';
import { colours } from '../draw/mood.ts';
import { Surface } from '../draw/surface.ts';
import { type Cell, centred, cut } from './cells.ts';
import { stakesOf } from './roll-text.ts';

const PADDING = 10;
const HEADING = 28;

/** Rolls that are too many for a ground each are listed on one, under what they have in common. */
export interface Roster {
  cell: Cell;
  heading: string;
}

export function rosterOf(cell: Cell, beats: Beat[]): Roster {
  const rolls = beats.filter((beat) => beat.kind === 'roll');
  const common = (texts: string[]): string => (new Set(texts).size === 1 ? (texts[0] as string) : '');
  return { cell, heading: dotted(common(rolls.map(({ label }) => label)), common(rolls.map(stakesOf))) };
}

/** The part of a roster that its rolls divide between them. */
export function bodyOf({ cell, heading }: Roster): Cell {
  const { area, scale } = cell;
  const inner = centred(area, { width: area.width - PADDING * 2 * scale, height: area.height - PADDING * 2 * scale });
  return { ...cell, area: cut(inner, heading ? HEADING * scale : 0, false)[1], listed: true };
}

/** Lays the roster's ground under all that is in `parent`. */
export function showRoster(parent: HTMLElement, { cell: { area, scale }, heading }: Roster): Surface {
  const size = { width: area.width / scale, height: area.height / scale };
  const style = { size: SMALLEST, colour: colours.ink, align: 'centre', within: size.width - PADDING * 4 } as const;
  const surface = new Surface(
    parent,
    (pen) => {
      drawCaptionGround(pen, size);
      pen.write(heading, size.width / 2, PADDING + 22, style);
    },
    12,
  );
  parent.prepend(surface.canvas);
  surface.put({ ...area, scale }, size);
  return surface;
}
