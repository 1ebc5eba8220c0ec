import { DEFAULT_SHOW, type Part, PLACES, type Place, type ShowSettings } from '../wire/show.ts';
import { clamp } from './draw/easing.ts';
import type { Position, Size } from './draw/surface.ts';

/** A part that knows its size, and waits to be told where to stand. */
export interface Block extends Size {
  /** The least height that it can shrink to, to keep clear of the others. `put` is told the height that it got. */
  lowest?: number;
  put(corner: Position, height?: number): void;
}

export interface LayoutRequest {
  part: Part;
  /** `space` is the most room that it should take, in its own units. */
  block(space: Size): Block | undefined;
  /** It comes and goes over the rest, so nothing has to make way for it. */
  passing?: boolean;
}

interface Area extends Size {
  x: number;
  y: number;
  part: Part;
}

/** Where some part must be covered, it is the one with the least weight. The party's meters matter most to a roll. */
const weightOf = (part: Part): number => (part === 'party' ? 6 : part === 'vote' ? 3 : 1);

const MARGIN = 36;
const GAP = 14;
/** What the boxes in the corners take of the width. */
const CORNER = 480;

/** A source this large stands for the whole picture. A smaller one is filled by what it shows. */
export const isFullSize = ({ width, height }: Size): boolean =>
  Math.min(width, height) >= 700 && Math.max(width, height) >= 1200;

/** All sizes are in units of one pixel at 1080p, upright or on its side. This gives the pixels in a unit. */
export const unitOf = ({ width, height }: Size): number => Math.min(width, height) / 1080;

function spaceFor(part: Part, column: number, row: number, { width, height }: Size): Size {
  const wide = width > height;
  if (column === 1 && part === 'foes') return { width: wide ? width - CORNER * 2 : width, height: height * 0.39 };
  if (column === 1) return { width, height: height * 0.42 };
  if (row === 1) return { width: wide && part !== 'foes' ? 640 : 440, height };
  return { width: wide ? width / 2 : width, height: height * 0.6 };
}

const inLine = (one: Pick<Area, 'x' | 'width'>, other: Area): boolean =>
  other.x < one.x + one.width && one.x < other.x + other.width;

/** How deep an area reaches into those taken, or into the gap around them, in whole pixels. */
function overlapOf(taken: Area[], area: Area, gap: number): number {
  const depth = ({ y, height }: Area): number => Math.min(area.y + area.height, y + height) - Math.max(area.y, y);
  return taken
    .filter((other) => inLine(area, other))
    .reduce((sum, other) => sum + weightOf(other.part) * Math.max(0, Math.round(depth(other) + gap)), 0);
}

/** Slides an area up or down to the nearest place that is clear of those taken, or else covers the least. */
function clearOf(taken: Area[], area: Area, top: number, bottom: number, gap: number): Area {
  const cost = (slid: Area): number => overlapOf(taken, slid, gap) * 1000 + Math.abs(slid.y - area.y);
  return taken
    .filter((other) => inLine(area, other))
    .flatMap((other) => [other.y + other.height + gap, other.y - area.height - gap])
    .map((y) => ({ ...area, y: clamp(y, top, bottom - area.height) }))
    .reduce((best, slid) => (cost(slid) < cost(best) ? slid : best), area);
}

/**
 * Stands each part at its place.
 * Earlier requests come first, and later ones slide up or down to keep clear of them.
 */
export function layOut(requests: LayoutRequest[], layout: ShowSettings['layout'], page: Size): void {
  const unit = unitOf(page);
  const [margin, gap] = [MARGIN * unit, GAP * unit];
  const inner = { width: page.width - margin * 2, height: page.height - margin * 2 };
  const taken: Area[] = [];

  const cellOf = (part: Part): [column: number, row: number] => {
    const { place } = (layout[part].place === 'off' ? DEFAULT_SHOW.layout : layout)[part];
    const cell = PLACES.indexOf(place as Place);
    return [cell % 3, Math.floor(cell / 3)];
  };
  const areaOf = (part: Part, size: Size, scale: number): Area => {
    const [[column, row], width, height] = [cellOf(part), size.width * scale, size.height * scale];
    const x = margin + ((inner.width - width) * column) / 2;
    return { part, x, y: margin + ((inner.height - height) * row) / 2, width, height };
  };
  /** What a part may take of the height and still leave room for those placed, and for the stage at its lowest. */
  const heightLeft = (area: Area): number => {
    const stage = layout.dice.place === 'off' ? undefined : requests.find(({ part }) => part === 'dice')?.block(inner);
    const kept = stage ? [areaOf('dice', { ...stage, height: stage.lowest ?? 0 }, unit * layout.dice.size)] : [];
    return [...taken, ...kept].reduce(
      (left, other) => left - (inLine(area, other) ? other.height + gap : 0),
      inner.height,
    );
  };

  for (const { part, block: blockFor, passing } of requests) {
    const { size } = layout[part];
    const [column, row] = cellOf(part);
    const space = spaceFor(part, column, row, { width: inner.width / unit, height: inner.height / unit });
    // A part made larger may take more of the height, but there is no more width to give.
    space.width /= column === 1 ? size : Math.min(1, size);
    space.height /= Math.min(1, size);
    if (part === 'foes')
      space.height = Math.min(space.height, heightLeft(areaOf(part, space, unit * size)) / (unit * size));
    const block = blockFor(space);
    if (!block) continue;
    const scale = Math.min(unit * size, inner.width / block.width, inner.height / block.height);
    const stand = (height: number): Area =>
      clearOf(taken, areaOf(part, { ...block, height }, scale), margin, page.height - margin, gap);
    let { height } = block;
    // What the GM made larger stays so, whatever it covers.
    while (size <= 1 && height > (block.lowest ?? height) && overlapOf(taken, stand(height), gap) > 0)
      height -= GAP / 2;
    const area = stand(height);
    if (!passing) taken.push(area);
    block.put({ x: area.x, y: area.y, scale }, height);
  }
}

/** Fills a small source. `align` is 0 to stand the parts at the top, 0.5 for the middle and 1 for the bottom. */
export function fill(requests: LayoutRequest[], page: Size, align: number): void {
  const margin = Math.min(20, page.width / 24, page.height / 24);
  const inner = { width: page.width - margin * 2, height: page.height - margin * 2 };
  const widened = Math.max(1, 440 / inner.width);
  const space = { width: inner.width * widened, height: inner.height * widened };
  const measured = requests.flatMap(({ block: blockFor, passing }) => {
    const block = blockFor(space);
    if (block && !passing) space.height -= block.height + GAP;
    return block ? [{ block, passing }] : [];
  });
  const stacked = measured.filter(({ passing }) => !passing).map(({ block }) => block);
  for (const blocks of [stacked, ...measured.filter(({ passing }) => passing).map(({ block }) => [block])]) {
    const height = blocks.reduce((sum, block) => sum + block.height + GAP, -GAP);
    const scale = Math.min(inner.height / height, ...blocks.map((block) => inner.width / block.width));
    let y = margin + (inner.height - height * scale) * align;
    for (const block of blocks) {
      block.put({ x: (page.width - block.width * scale) / 2, y, scale });
      y += (block.height + GAP) * scale;
    }
  }
}
