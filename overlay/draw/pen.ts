import { FillPattern, type Graphics, Matrix, type Texture } from 'pixi.js';
import type { Colour } from './colour.ts';
import { cssFont, type Font, fit, widthOf } from './fonts.ts';
import type { Painter, Picture } from './pictures.ts';
import { Scene } from './scene.ts';
import { fadeTexture, glowTexture } from './textures.ts';

export interface Pose {
  x?: number;
  y?: number;
  scale?: number;
  /** Squeezes the width alone, as a card does while it turns over. */
  squeeze?: number;
  turn?: number;
  alpha?: number;
}

interface Paint {
  colour: Colour;
  alpha?: number;
  /** Draws the outline alone, this thick. */
  stroke?: number;
}

interface TextStyle extends Font, Paint {
  align?: 'centre' | 'right';
  /** The greatest width that the text may take. */
  within?: number;
  /** The size that it may shrink to before it is cut short. */
  least?: number;
  halo?: number;
}

/** Fills a Pixi scene with one picture: shapes, sprites and pictures in the order given, and text over them all. */
export class Pen {
  readonly scene = new Scene();
  private transform = new Matrix();
  private alpha = 1;

  clear(): this {
    this.scene.clear();
    return this;
  }

  /** Draws moved, scaled, turned or faded. */
  posed<Result>({ x = 0, y = 0, scale = 1, squeeze = 1, turn = 0, alpha = 1 }: Pose, draw: () => Result): Result {
    const matrix = new Matrix()
      .scale(scale * squeeze, scale)
      .rotate(turn)
      .translate(x, y);
    return this.mapped(matrix, alpha, draw);
  }

  mapped<Result>(matrix: Matrix, alpha: number, draw: () => Result): Result {
    const outer = { transform: this.transform, alpha: this.alpha };
    this.transform = outer.transform.clone().append(matrix);
    this.alpha *= alpha;
    this.shapes.setTransform(this.transform);
    const result = draw();
    Object.assign(this, outer);
    this.shapes.setTransform(this.transform);
    return result;
  }

  box(x: number, y: number, width: number, height: number, paint: Paint, radius = 0): void {
    if (width <= 0 || height <= 0) return;
    if (radius * 2 === width && width === height) this.shapes.circle(x + radius, y + radius, radius);
    else if (radius) this.shapes.roundRect(x, y, width, height, radius);
    else this.shapes.rect(x, y, width, height);
    this.apply(paint);
  }

  disc(x: number, y: number, radius: number, paint: Paint): void {
    this.shapes.circle(x, y, radius);
    this.apply(paint);
  }

  /** `points` is x, y, x, y… */
  shape(points: number[], paint: Paint): void {
    this.shapes.poly(points, true);
    this.apply(paint);
  }

  /** Fills a shape with a tile, repeated. */
  tiles(points: number[], tile: Texture, alpha = 1): void {
    this.shapes.poly(points, true).fill({ fill: new FillPattern(tile), alpha: alpha * this.alpha });
  }

  diamond(x: number, y: number, across: number, down: number, paint: Paint): void {
    this.shape([x - across, y, x, y - down, x + across, y, x, y + down], paint);
  }

  line(points: number[], paint: Paint & { stroke: number }): void {
    this.shapes.poly(points, false);
    this.apply(paint);
  }

  sprite(texture: Texture, x: number, y: number, width: number, height: number, alpha = 1): void {
    if (alpha * this.alpha < 0.004) return;
    this.shapes.setFillStyle({ color: 0xffffff, alpha: Math.min(1, alpha * this.alpha) });
    this.shapes.texture(texture, 0xffffff, x, y, width, height);
  }

  /** Art that needs clipping or blending, from the origin. It is painted once for each key and size on screen. */
  picture(key: string, size: Picture['size'], paint: Painter): void {
    this.scene.addPicture({ key, size, paint, transform: this.transform, alpha: this.alpha });
    this.shapes.setTransform(this.transform);
  }

  /** A soft ellipse around a point. */
  glow(x: number, y: number, across: number, down: number, { colour, alpha }: Paint): void {
    this.sprite(glowTexture(colour), x - across, y - down, across * 2, down * 2, alpha);
  }

  /** A box that fades away towards its right. */
  fade(x: number, y: number, width: number, height: number, { colour, alpha }: Paint): void {
    this.sprite(fadeTexture(colour), x, y, width, height, alpha);
  }

  /** Writes one line on the baseline `y`, and gives its width. */
  write(words: string, x: number, y: number, style: TextStyle): number {
    const { within, least, align, colour, alpha = 1, halo = 0 } = style;
    const { text, size } = within === undefined ? { text: words, ...style } : fit(words, style, within, least);
    const font = { ...style, size };
    const width = widthOf(text, font);
    const left = x - width * (align === 'right' ? 1 : align === 'centre' ? 0.5 : 0);
    const { transform } = this;
    this.scene.lines.push({
      text,
      font: cssFont(font),
      x: left,
      y,
      colour,
      alpha: alpha * this.alpha,
      halo,
      transform,
    });
    return width;
  }

  /** Writes lines one under another, the first on the baseline `y`. */
  writeLines(lines: string[], x: number, y: number, pitch: number, style: TextStyle): void {
    for (const [place, line] of lines.entries()) this.write(line, x, y + place * pitch, style);
  }

  private get shapes(): Graphics {
    return this.scene.shapes;
  }

  private apply({ colour, alpha = 1, stroke }: Paint): void {
    const style = { color: colour, alpha: Math.min(1, alpha * this.alpha) };
    if (stroke) this.shapes.stroke({ ...style, width: stroke, cap: 'round', join: 'round' });
    else this.shapes.fill(style);
  }
}

/** Only text decides how much room a drawing takes, so its shapes need not be built. */
class MeasuringPen extends Pen {
  override box(): void {}
  override disc(): void {}
  override shape(): void {}
  override line(): void {}
  override sprite(): void {}
  override tiles(): void {}
  override picture(): void {}
}

const measuringPen = new MeasuringPen();

/** Draws where nobody sees it, to learn how much room a drawing takes. */
export const measure = <Result>(draw: (pen: Pen) => Result): Result => draw(measuringPen.clear());
