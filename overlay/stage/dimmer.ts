import type { Rect } from '../../wire/cameras.ts';
import { layer } from '../draw/surface.ts';
import type { Cell } from './cells.ts';

const DARKEST = 0.48;

const outline = ({ x, y, width, height }: Rect): string => `M${x} ${y}h${width}v${height}h${-width}z`;

/** Dims all of the picture but the cameras of slow rolls. They share one shade, so that several are no darker than one. */
export class Dimmer {
  private readonly shade: HTMLElement;
  private readonly rolls = new Map<object, { camera?: Rect; depth: number }>();

  constructor(parent: HTMLElement) {
    this.shade = Object.assign(layer(parent), { hidden: true });
    Object.assign(this.shade.style, { width: '100vw', height: '100vh', background: 'black' });
  }

  /** `depth` runs from 0 to 1. A source that holds the dice alone is not dimmed, since its outline would show. */
  dim(roll: object, { area, camera }: Cell, depth: number): void {
    const alone = area.width * area.height > (innerWidth * innerHeight) / 2;
    if (depth > 0 && !alone) this.rolls.set(roll, { camera, depth });
    else this.rolls.delete(roll);
    const rolls = [...this.rolls.values()];
    const lit = new Set(rolls.map((each) => (each.camera ? outline(each.camera) : '')));
    const page = outline({ x: 0, y: 0, width: innerWidth, height: innerHeight });
    this.shade.hidden = rolls.length === 0;
    this.shade.style.clipPath = `path(evenodd, "${page}${[...lit].join('')}")`;
    this.shade.style.opacity = String(DARKEST * Math.max(0, ...rolls.map((each) => each.depth)));
  }
}
