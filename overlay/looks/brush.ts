import { type Colour, css } from '../draw/colour.ts';

type Ink = Colour | CanvasGradient;
type Path = string | Path2D;

/** Covers any picture. */
export const EVERYWHERE = 'M-200-200h500v500h-500z';

export const circle = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 0 0 ${radius * 2} 0a${radius} ${radius} 0 0 0 ${-radius * 2} 0z`;

/** One path of many parts. */
export const repeated = (count: number, part: (place: number) => string): string =>
  Array.from({ length: count }, (_, place) => part(place)).join('');

/** A path together with its reflection in the upright line at `x`. */
export function mirrored(half: string, x = 0): Path2D {
  const whole = new Path2D(half);
  whole.addPath(new Path2D(half), new DOMMatrix([-1, 0, 0, 1, x * 2, 0]));
  return whole;
}

/** Paints a picture from paths written as in SVG. A part of a path that lies inside another is a hole. */
export class Brush {
  constructor(readonly context: CanvasRenderingContext2D) {}

  fill(path: Path, ink: Ink, alpha = 1): void {
    this.context.fillStyle = typeof ink === 'number' ? css(ink, alpha) : ink;
    this.context.fill(new Path2D(path), 'evenodd');
  }

  stroke(path: Path, ink: Ink, width: number, alpha = 1): void {
    this.context.strokeStyle = typeof ink === 'number' ? css(ink, alpha) : ink;
    this.context.lineWidth = width;
    this.context.stroke(new Path2D(path));
  }

  /** Blends one colour into all that is painted so far. */
  tint(mode: GlobalCompositeOperation, colour: Colour, alpha = 1): void {
    this.apart(() => {
      this.context.globalCompositeOperation = mode;
      this.fill(EVERYWHERE, colour, alpha);
    });
  }

  /** Fades from one strength of a colour at the centre to another at the radius, and beyond. */
  glow(x: number, y: number, radius: number, colour: Colour, inner: number, outer = 0): void {
    const gradient = this.context.createRadialGradient(x, y, radius * 0.25, x, y, radius);
    gradient.addColorStop(0, css(colour, inner));
    gradient.addColorStop(1, css(colour, outer));
    this.fill(EVERYWHERE, gradient);
  }

  /** Runs through these colours, from the top left of the picture to its bottom right. */
  sheen(...stops: Colour[]): CanvasGradient {
    const gradient = this.context.createLinearGradient(10, 0, 70, 100);
    for (const [place, colour] of stops.entries()) gradient.addColorStop(place / (stops.length - 1), css(colour));
    return gradient;
  }

  inside(path: Path, paint: () => void): void {
    this.apart(() => {
      this.context.clip(new Path2D(path));
      paint();
    });
  }

  moved({ x = 0, y = 0, scale = 1, turn = 0 }, paint: () => void): void {
    this.apart(() => {
      this.context.translate(x, y);
      this.context.rotate(turn);
      this.context.scale(scale, scale);
      paint();
    });
  }

  private apart(paint: () => void): void {
    this.context.save();
    paint();
    this.context.restore();
  }
}
