import type { CanvasRenderer, Matrix } from 'pixi.js';
import QuickLRU from 'quick-lru';
import { softwareContext } from './textures.ts';

/** Paints in the picture's own units, from its top left corner. */
export type Painter = (context: CanvasRenderingContext2D) => void;

export interface Picture {
  /** It names all that the painting depends on, but for the look and the colours. */
  key: string;
  size: { width: number; height: number };
  paint: Painter;
  transform: Matrix;
  alpha: number;
}

/** Widths are rounded up to this many pixels, so that a picture that grows is not painted anew on every frame. */
const STEP = 8;
const painted = new QuickLRU<string, HTMLCanvasElement>({ maxSize: 16 });

export const forgetPictures = (): void => painted.clear();

function paintedAt({ key, size, paint }: Picture, density: number): HTMLCanvasElement {
  const width = Math.ceil((size.width * density) / STEP) * STEP || STEP;
  const height = Math.ceil((width * size.height) / size.width) || 1;
  const name = `${key} ${width} ${height}`;
  const known = painted.get(name);
  if (known) return known;
  const context = softwareContext(width, height);
  context.scale(width / size.width, height / size.height);
  context.imageSmoothingQuality = 'high';
  context.lineCap = context.lineJoin = 'round';
  paint(context);
  painted.set(name, context.canvas);
  return context.canvas;
}

/** Only now is it known how many pixels the picture takes, so it is sharp on a plate and at an entrance alike. */
export function renderPicture({ canvasContext }: CanvasRenderer, picture: Picture): void {
  const context = canvasContext.activeContext;
  context.save();
  canvasContext.setContextTransform(picture.transform);
  const { c, d } = context.getTransform();
  context.globalAlpha = picture.alpha;
  context.drawImage(paintedAt(picture, Math.hypot(c, d)), 0, 0, picture.size.width, picture.size.height);
  context.restore();
}
