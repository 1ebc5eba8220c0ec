import type { Rect } from '../../wire/cameras.ts';
import { clamp } from '../draw/easing.ts';
import type { Size } from '../draw/surface.ts';
import { type Cell, type Halves, halve, isWide } from './cells.ts';

/** The length that one die takes at its largest, and that each further one adds. */
const FIRST_DIE = 132;
const FURTHER_DIE = 60;
/** The dice give way until the words have this much, but keep enough to be read themselves. */
const WORDS: Size = { width: 190, height: 178 };
/** A label with more letters takes a further line from the dice. */
const SHORT_LABEL = 18;
const LEAST_TRAY: Size = { width: 44, height: 68 };
/** With no camera to bound them, the dice fly this far to each side of their area. */
const RUN_UP: Size = { width: 280, height: 50 };

/** Where a roll's dice and words stand. It depends on the label and the dice that are thrown, and never on how they fall. */
export function layOutRoll(cell: Cell, pieces: number, label: string): Halves {
  const along = isWide(cell.area) ? 'width' : 'height';
  const wanted = pieces && FIRST_DIE + (pieces - 1) * FURTHER_DIE;
  // A heap is seldom more than a sum, and needs few words.
  const words = WORDS[along] * (pieces > 12 ? 0.75 : label.length > SHORT_LABEL ? 1.16 : 1);
  const spare = Math.max(cell.area[along] / cell.scale - words, LEAST_TRAY[along]);
  const low = along === 'width' ? (cell.area.height / cell.scale) * pieces * 0.8 : wanted;
  return halve(cell, pieces > 12 && !cell.listed ? 0.6 : along === 'width' ? 0.38 : 0.45, Math.min(wanted, spare, low));
}

/** The dice are thrown across the camera, or across a stretch of the page around their area. */
export function wallsOf({ area, camera, scale }: Cell): Rect {
  const [across, down] = [RUN_UP.width * scale, RUN_UP.height * scale];
  const around = camera ?? {
    x: area.x - across,
    y: area.y - down,
    width: area.width + across * 2,
    height: area.height + down * 2,
  };
  const x = clamp(Math.min(around.x, area.x), 0, innerWidth);
  const y = clamp(Math.min(around.y, area.y), 0, innerHeight);
  const right = Math.min(innerWidth, Math.max(around.x + around.width, area.x + area.width));
  const bottom = Math.min(innerHeight, Math.max(around.y + around.height, area.y + area.height));
  return { x, y, width: right - x, height: bottom - y };
}
