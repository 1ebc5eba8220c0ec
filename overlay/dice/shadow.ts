import { BLACK } from '../draw/colour.ts';
import { type Position, Surface } from '../draw/surface.ts';

/** The shadow's reach, in radii of its die. */
const ACROSS = 1.25;
const DOWN = 1.02;

/** A die's shadow stays on the table while the die is in the air. It is painted once. */
export class Shadow {
  private readonly surface: Surface;
  private radius = 0;

  constructor(parent: HTMLElement) {
    this.surface = new Surface(parent, (pen, { width, height }) =>
      pen.glow(width / 2, height / 2, width / 2, height / 2, { colour: BLACK }),
    );
    parent.prepend(this.surface.canvas);
  }

  /** The position is where the die will lie. */
  put({ x, y, scale }: Position, radius: number): void {
    this.radius = radius;
    const corner = { x: x + (0.14 - ACROSS) * radius * scale, y: y + (0.42 - DOWN) * radius * scale, scale };
    this.surface.put(corner, { width: radius * ACROSS * 2, height: radius * DOWN * 2 });
  }

  follow(x: number, y: number, height: number, alpha: number): void {
    this.surface.pose({ x: x + height * this.radius * 0.4, y, alpha: alpha * (1 - 0.6 * height) });
  }

  remove(): void {
    this.surface.remove();
  }
}
