import type { CanvasRenderer, Matrix } from 'pixi.js';
import { type Colour, css } from './colour.ts';

export interface Line {
  text: string;
  font: string;
  x: number;
  y: number;
  colour: Colour;
  alpha: number;
  /** The radius of a halo in its own colour. */
  halo: number;
  transform: Matrix;
}

/** Writes straight onto the canvas. Pixi's `Text` would keep a texture for each line. */
export function renderLines({ canvasContext }: CanvasRenderer, lines: Line[]): void {
  const context = canvasContext.activeContext;
  context.save();
  for (const line of lines) {
    canvasContext.setContextTransform(line.transform);
    context.font = line.font;
    context.fillStyle = css(line.colour);
    context.globalAlpha = line.alpha;
    context.shadowColor = css(line.colour, line.halo ? 0.65 : 0);
    context.shadowBlur = line.halo && line.halo * context.getTransform().d;
    context.fillText(line.text, line.x, line.y);
  }
  context.restore();
}
