import type { Rect } from '../../wire/cameras.ts';
import type { Pen } from '../draw/pen.ts';
import type { Position, Size } from '../draw/surface.ts';
import { isFullSize } from '../layout.ts';
import { isWhole, readOptions } from '../source-options.ts';
import type { Block } from './blocks.ts';
import type { Scene } from './scene.ts';

/** The whole source. Its size is in the units of a drawing. */
export interface Page extends Size {
  scale: number;
  upright: boolean;
  /** It is a source of its own and less than a canvas, so it has room only for what matters most. */
  small: boolean;
}

/** The shorter side of a canvas, and of a small source, in units. */
const SIDE = { canvas: 1080, small: 480 };

const MARGIN = 16;

export function wholePage(): Page {
  const side = Math.min(innerWidth, innerHeight);
  const small = !isWhole(readOptions(location.search)) && !isFullSize({ width: innerWidth, height: innerHeight });
  const scale = side / (small ? Math.min(side, SIDE.small) : SIDE.canvas);
  return { width: innerWidth / scale, height: innerHeight / scale, scale, upright: innerHeight > innerWidth, small };
}

/** Where a block stands in the middle of an area. It shrinks if it must. */
export function centred({ width, height }: Size, area: Rect, most: number): Position {
  const scale = Math.min(most, area.width / width, area.height / height);
  return { x: area.x + (area.width - width * scale) / 2, y: area.y + (area.height - height * scale) / 2, scale };
}

export function addCentred(scene: Scene, block: Block, { scale }: Page): void {
  const margin = MARGIN * scale;
  const area = { x: margin, y: margin, width: innerWidth - margin * 2, height: innerHeight - margin * 2 };
  scene.add(block, centred(block, area, scale));
}

/** Adds something soft over the whole page. It is painted on a small canvas, which the browser stretches. */
export function addVeil(scene: Scene, { width, height, scale }: Page, draw: (pen: Pen) => void): Block {
  const veil = { width, height, draw };
  scene.add(veil, { x: 0, y: 0, scale }, { detail: 0.25 });
  return veil;
}

/** Fills the page and a little more, so that no rim of the picture shows. */
export const fillPage = (pen: Pen, { width, height }: Size, paint: Parameters<Pen['box']>[4]): void =>
  pen.box(-32, -32, width + 64, height + 64, paint);
