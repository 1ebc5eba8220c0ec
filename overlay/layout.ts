import { DEFAULT_SHOW, type Part, PLACES, type ShowSettings } from '../wire/show.ts';
import { clamp } from './draw/curves.ts';
import type { Size, Spot } from './draw/pane.ts';

/** A part that knows its size, and waits to be told where to stand. */
export interface Block extends Size {
  put(corner: Spot): void;
}

export interface Claim {
  part: Part;
  /** `space` is the most room that it should take, in its own units. */
  block(space: Size): Block | undefined;
  /** It comes and goes over the rest, so nothing has to make way for it. */
  passing?: boolean;
}

interface Area extends Size {
  x: number;
  y: number;
}

/** Where something must be covered, the lightest part is. The party's meters are what a roll is about. */
const weightOf = (part: Part): number => (part === 'party' ? 6 : part === 'vote' ? 3 : 1);

const MARGIN = 36;
const GAP = 14;
/** What the boxes in the corners take of the width. */
const CORNER = 480;

/** A source this large stands for the whole picture. A smaller one is filled by what it shows. */
export const isCanvas = ({ width, height }: Size): boolean =>
  Math.min(width, height) >= 700 && Math.max(width, height) >= 1200;

/** Pixels for each unit. All sizes are given for 1080p, upright or on its side. */
export const unitOf = ({ width, height }: Size): number => Math.min(width, height) / 1080;

function spaceFor(part: Part, column: number, row: number, { width, height }: Size): Size {
  const wide = width > height;
  if (column !== 1 && row === 1) return { width: wide ? 640 : 440, height };
  if (column !== 1) return { width: wide ? width / 2 : width, height: height * 0.6 };
  if (part === 'foes') return { width: wide ? width - CORNER * 2 : width, height: height * 0.36 };
  return { width, height: height * (wide ? 0.46 : 0.4) };
}

/** The nearest height at which an area is clear of those already taken, if there is one. */
function clearOf(taken: (Area & { part: Part })[], area: Area, top: number, bottom: number, gap: number): number {
  const inLine = taken.filter((other) => other.x < area.x + area.width && area.x < other.x + other.width);
  const overlap = (y: number): number =>
    inLine.reduce(
      (sum, other) =>
        sum +
        weightOf(other.part) * Math.max(0, Math.min(y + area.height, other.y + other.height) - Math.max(y, other.y)),
      0,
    );
  const cost = (y: number): number => overlap(y) * 1000 + Math.abs(y - area.y);
  const heights = inLine.flatMap((other) => [other.y + other.height + gap, other.y - area.height - gap]);
  return heights
    .map((y) => clamp(y, top, bottom - area.height))
    .reduce((best, y) => (cost(y) < cost(best) ? y : best), area.y);
}

/** Stands each part at its place. Earlier claims come first, and later ones slide up or down to keep clear of them. */
export function layOut(claims: Claim[], layout: ShowSettings['layout'], page: Size): void {
  const unit = unitOf(page);
  const margin = MARGIN * unit;
  const inner = { width: page.width - margin * 2, height: page.height - margin * 2 };
  const taken: (Area & { part: Part })[] = [];
  for (const { part, block: blockFor, passing } of claims) {
    const { place, size } = layout[part];
    const cell = PLACES.indexOf((place === 'off' ? DEFAULT_SHOW.layout[part].place : place) as (typeof PLACES)[number]);
    const [column, row] = [cell % 3, Math.floor(cell / 3)];
    const space = spaceFor(part, column, row, { width: inner.width / unit, height: inner.height / unit });
    // A part made larger may take more of the height, but there is no more width to give.
    const block = blockFor({
      width: space.width / (column === 1 ? size : Math.min(1, size)),
      height: space.height / Math.min(1, size),
    });
    if (!block) continue;
    const scale = Math.min(unit * size, inner.width / block.width, inner.height / block.height);
    const [width, height] = [block.width * scale, block.height * scale];
    const area = {
      x: margin + ((inner.width - width) * column) / 2,
      y: margin + ((inner.height - height) * row) / 2,
      width,
      height,
    };
    area.y = clearOf(taken, area, margin, page.height - margin, GAP * unit);
    if (!passing) taken.push({ ...area, part });
    block.put({ x: area.x, y: area.y, scale });
  }
}

/** Fills a small source. `stand` is where the room left over goes: 0 for below, 1 for above. */
export function fill(claims: Claim[], page: Size, stand: number): void {
  const margin = Math.min(20, page.width / 24, page.height / 24);
  const inner = { width: page.width - margin * 2, height: page.height - margin * 2 };
  const measured = claims.flatMap(({ block: blockFor, passing }) => {
    const block = blockFor(inner.width < 440 ? { width: 440, height: Number.POSITIVE_INFINITY } : inner);
    return block ? [{ block, passing }] : [];
  });
  const stacked = measured.filter(({ passing }) => !passing).map(({ block }) => block);
  for (const blocks of [stacked, ...measured.filter(({ passing }) => passing).map(({ block }) => [block])]) {
    const height = blocks.reduce((sum, block) => sum + block.height + GAP, -GAP);
    const scale = Math.min(inner.height / height, ...blocks.map((block) => inner.width / block.width));
    let y = margin + (inner.height - height * scale) * stand;
    for (const block of blocks) {
      block.put({ x: (page.width - block.width * scale) / 2, y, scale });
      y += (block.height + GAP) * scale;
    }
  }
}
