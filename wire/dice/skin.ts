import { colord } from 'colord';
import type { Die } from '../../engine/screen/beats.ts';
import type { DiceSet } from '../../engine/screen/dice-sets.ts';
import { GRAINS } from './grains.ts';
import { type Paints, paintsOf } from './paints.ts';
import { type Context, remembered, squareContext } from './pictures.ts';

/** A set's paints, made ready for a canvas. */
export interface Skin extends Paints {
  texture: CanvasPattern;
  /** What lies over a surface, by how far it is turned from the lamp. */
  light: CanvasGradient;
  /** The same as one colour, which is far cheaper to paint. */
  lightAt(turned: number): string;
}

export const TEXTURE_PIXELS = 224;
/** No surface that can be seen is turned further from the lamp than this. */
const FURTHEST = 1.8;

const white = (alpha: number): string => `rgba(255,252,244,${alpha})`;
const shade = (alpha: number): string => `rgba(16,8,14,${alpha})`;

/** From the glint outwards. A face on top lies between 0.3 and 0.8, where the body keeps its own colour. */
const LIGHTS: Record<Paints['finish'], (edge: string) => Record<number, string>> = {
  matt: () => ({ 0: white(0.34), 0.45: white(0), 0.5: shade(0), 0.9: shade(0.2), 1.3: shade(0.52), 1.8: shade(0.62) }),
  polished: () => ({
    ...{ 0: white(0.9), 0.14: white(0.5), 0.33: white(0.2), 0.35: white(0.07), 0.55: white(0), 0.56: shade(0) },
    ...{ 0.95: shade(0.26), 1.35: shade(0.56), 1.8: shade(0.3) },
  }),
  metal: () => ({
    ...{ 0: white(0.95), 0.2: white(0.7), 0.3: white(0.5), 0.42: white(0), 0.43: shade(0), 0.54: shade(0.26) },
    ...{ 0.63: shade(0), 0.7: white(0.4), 0.78: shade(0.1), 1.05: shade(0.7), 1.3: shade(0.2), 1.8: shade(0.7) },
  }),
  // Light goes in at the glint, and comes out on the far side.
  clear: (edge) => ({
    ...{ 0: white(0.95), 0.12: white(0.55), 0.32: white(0.24), 0.34: white(0.04), 0.36: shade(0.1), 0.6: shade(0) },
    ...{ 1: shade(0.36), 1.2: shade(0.34), 1.45: `${edge}70`, 1.8: white(0.5) },
  }),
};

function textureOf(context: Context, { grain, body, vein }: Paints): CanvasPattern {
  const image = context.createImageData(TEXTURE_PIXELS, TEXTURE_PIXELS);
  const [own, veined] = [colord(body).toRgb(), colord(vein).toRgb()];
  const channel = (from: number, to: number, tone: number, veining: number): number => {
    const toned = from + tone * (tone > 0 ? (255 - from) * 0.7 : from);
    return toned + (to - toned) * Math.min(1, veining);
  };
  for (let at = 0; at < TEXTURE_PIXELS ** 2; at++) {
    const [tone, veining] = GRAINS[grain]((at % TEXTURE_PIXELS) / TEXTURE_PIXELS, at / TEXTURE_PIXELS ** 2);
    image.data[at * 4] = channel(own.r, veined.r, tone, veining);
    image.data[at * 4 + 1] = channel(own.g, veined.g, tone, veining);
    image.data[at * 4 + 2] = channel(own.b, veined.b, tone, veining);
    image.data[at * 4 + 3] = 255;
  }
  context.putImageData(image, 0, 0);
  return context.createPattern(context.canvas, 'repeat') as CanvasPattern;
}

/** Paints the light along one row, and reads it back. */
function sampled(context: Context, light: CanvasGradient): Skin['lightAt'] {
  const perUnit = TEXTURE_PIXELS / FURTHEST;
  context.scale(perUnit, perUnit);
  context.fillStyle = light;
  context.fillRect(0, 0, FURTHEST, 1 / perUnit);
  const { data } = context.getImageData(0, 0, TEXTURE_PIXELS, 1);
  const colours = Array.from({ length: TEXTURE_PIXELS }, (_, at) => {
    const [red, green, blue, alpha = 0] = data.subarray(at * 4);
    return `rgba(${red},${green},${blue},${alpha / 255})`;
  });
  return (turned) => colours[Math.min(Math.floor(turned * perUnit), TEXTURE_PIXELS - 1)] as string;
}

const skinFor = remembered(16, (role: Die['role'], set: DiceSet, doom: string): Skin => {
  const paints = paintsOf(role, set, doom);
  const context = squareContext(TEXTURE_PIXELS);
  const light = context.createRadialGradient(0, 0, 0, 0, 0, FURTHEST);
  for (const [turned, colour] of Object.entries(LIGHTS[paints.finish](paints.edge))) {
    light.addColorStop(Number(turned) / FURTHEST, colour);
  }
  return { ...paints, light, lightAt: sampled(context, light), texture: textureOf(context, paints) };
});

/** `doom` is the colour of the game's dread, as `#rrggbb`. */
export const skinOf = (role: Die['role'], { material, colour, numerals }: DiceSet, doom: string): Skin =>
  role === 'normal' ? skinFor(role, { material, colour, numerals }, '') : skinFor(role, {}, doom);
