import type { Texture } from 'pixi.js';
import type { Die } from '../../engine/screen/beats.ts';
import { type Colour, css } from '../draw/colour.ts';
import { cssFont } from '../draw/fonts.ts';
import { cachedTexture } from '../draw/textures.ts';

type Context = CanvasRenderingContext2D;

/** The cells of a three by three grid that hold a pip. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 3, 6, 2, 5, 8]];

/** Each role has pips of its own shape, so that colour is not the only sign. */
const PIP_SHAPES: Record<Die['role'], (context: Context, x: number, y: number, size: number) => void> = {
  normal: (context, x, y, size) => context.arc(x, y, size, 0, Math.PI * 2),
  house(context, x, y, size) {
    context.arc(x, y - size * 0.2, size * 0.88, Math.PI, 0);
    context.lineTo(x + size * 0.88, y + size * 1.02);
    context.lineTo(x - size * 0.88, y + size * 1.02);
  },
  horror(context, x, y, size) {
    for (let corner = 0; corner < 4; corner++) {
      const angle = (corner * Math.PI) / 2;
      context.lineTo(x + Math.cos(angle) * size * 1.2, y + Math.sin(angle) * size * 1.2);
    }
  },
};

function paintPips(context: Context, count: number, role: Die['role']): void {
  for (const cell of PIPS[count - 1] ?? []) {
    context.beginPath();
    PIP_SHAPES[role](context, ((cell % 3) - 1) * 0.56, (Math.floor(cell / 3) - 1) * 0.56, count === 1 ? 0.34 : 0.21);
    context.fill();
  }
}

function paintNumeral(context: Context, text: string): void {
  const underlined = text === '6' || text === '9';
  context.scale(0.01, 0.01);
  context.font = cssFont({ size: 180, face: 'bold' });
  const shrink = Math.min(underlined ? 0.92 : 1, 164 / context.measureText(text).width);
  context.scale(shrink, shrink);
  context.textAlign = 'center';
  context.fillText(text, 0, underlined ? 46 : 62);
  if (underlined) context.fillRect(-42, 62, 84, 17);
}

interface FaceMarking {
  text: string;
  /** Pips in the shape of this role, in place of a numeral. */
  pips?: Die['role'];
  colour: Colour;
}

/** What is written on a face, painted close to the size at which it is seen, so that it stays crisp. */
export function faceTexture({ text, pips, colour }: FaceMarking, pixelsAcross: number): Texture {
  const pixels = Math.ceil(pixelsAcross / 16) * 16 + 16;
  return cachedTexture(`mark ${text} ${pips} ${colour} ${pixels}`, pixels, (context) => {
    context.fillStyle = css(colour);
    if (pips && pips !== 'normal') {
      context.shadowColor = css(colour, 0.9);
      context.shadowBlur = pixels / 11;
    }
    if (pips) paintPips(context, Number(text), pips);
    else paintNumeral(context, text);
  });
}
