import { CanvasSource, Texture } from 'pixi.js';
import { type Colour, css } from './colour.ts';
import { type RandomBetween, seededRandom } from './random.ts';

/** A theme that changes brings new colours, so the oldest textures make way. */
const KEPT = 160;
const textures = new Map<string, Texture>();

/** A canvas kept in main memory leaves the graphics card to the game and the encoder, and outlives its resets. */
export function softwareContext(width = 1, height = 1): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
}

export const softwareCanvas = (width?: number, height?: number): HTMLCanvasElement =>
  softwareContext(width, height).canvas;

/** A square picture that is painted once. `paint` draws from -1 to 1 on both axes. */
export function cachedTexture(
  key: string,
  pixels: number,
  paint: (context: CanvasRenderingContext2D) => void,
): Texture {
  const known = textures.get(key);
  if (known) return known;
  const context = softwareContext(pixels, pixels);
  context.setTransform(pixels / 2, 0, 0, pixels / 2, pixels / 2, pixels / 2);
  paint(context);
  const texture = new Texture({ source: new CanvasSource({ resource: context.canvas }) });
  textures.set(key, texture);
  if (textures.size > KEPT) textures.delete(textures.keys().next().value as string);
  return texture;
}

/** A square of grain to repeat over a ground. `paint` draws in its pixels, and gets the same random numbers each time. */
export const tile = (
  name: string,
  pixels: number,
  paint: (context: CanvasRenderingContext2D, random: RandomBetween) => void,
): Texture =>
  cachedTexture(`tile ${name}`, pixels, (context) => {
    context.resetTransform();
    paint(context, seededRandom(name));
  });

export const forgetTextures = (): void => textures.clear();

/** Makes a gradient run from full colour to none, with no visible edge at either end. */
export function fadingOut(gradient: CanvasGradient, colour: Colour): CanvasGradient {
  for (let stop = 0; stop <= 10; stop++) {
    gradient.addColorStop(stop / 10, css(colour, (1 + Math.cos((stop / 10) * Math.PI)) / 2));
  }
  return gradient;
}

function fillSoftly(context: CanvasRenderingContext2D, gradient: CanvasGradient, colour: Colour): void {
  context.fillStyle = fadingOut(gradient, colour);
  context.fillRect(-1, -1, 2, 2);
}

/** A glow is opaque at its centre, and clear at its rim. */
export const glowTexture = (colour: Colour): Texture =>
  cachedTexture(`glow ${colour}`, 64, (context) =>
    fillSoftly(context, context.createRadialGradient(0, 0, 0, 0, 0, 1), colour),
  );

/** A fade is opaque on the left, and clear on the right. */
export const fadeTexture = (colour: Colour): Texture =>
  cachedTexture(`fade ${colour}`, 64, (context) =>
    fillSoftly(context, context.createLinearGradient(-1, 0, 1, 0), colour),
  );
