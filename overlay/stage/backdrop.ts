import type { Texture } from 'pixi.js';
import type { Colour } from '../draw/colour.ts';
import { clamp } from '../draw/easing.ts';
import { colours, unlit } from '../draw/mood.ts';
import type { Pen } from '../draw/pen.ts';
import { seededRandom } from '../draw/random.ts';
import { offset, type Position, type Size, Surface } from '../draw/surface.ts';
import { cachedTexture, fadingOut } from '../draw/textures.ts';

/** How far a backdrop fades out beyond each end of its content. */
const FEATHER = 140;
const BRISTLES = 192;
const RIM = 10;

/** One end of the backdrop, as a dry brush leaves it: solid on the left, and running out in streaks. */
const brushEnd = (colour: Colour): Texture =>
  cachedTexture(`brush ${colour}`, BRISTLES, (context) => {
    const random = seededRandom('brush');
    let wander = 0;
    for (let bristle = 0; bristle < BRISTLES; bristle++) {
      const y = (bristle / BRISTLES) * 2 - 1;
      wander = wander * 0.72 + random(-0.17, 0.17);
      const end = clamp(0.62 - 0.85 * y ** 4 + wander, -0.6, 1);
      const gradient = context.createLinearGradient(Math.max(-1, end - 1.25), 0, end, 0);
      context.fillStyle = fadingOut(gradient, colour);
      context.fillRect(-1, y, 2, 2 / BRISTLES);
    }
  });

function drawBackdrop(pen: Pen, { width, height }: Size, cell: Size, accent: Colour): void {
  const { ground } = colours;
  for (const squeeze of [1, -1]) {
    // The ends are solid where they reach under the middle, which hides the seams.
    pen.posed({ x: width / 2, squeeze }, () => pen.sprite(brushEnd(ground), width / 2 - 24, 0, FEATHER + 24, height));
  }
  pen.box(20, 0, width - 40, height, { colour: ground });
  pen.glow(width / 2, height * 0.44, width * 0.52, height * 0.44, { colour: accent, alpha: 0.15 });
  for (let x = cell.width; x < width; x += cell.width) pen.box(x - 1, 28, 2, height - 56, { colour: unlit() });
  for (let y = cell.height; y < height; y += cell.height) pen.box(28, y - 1, width - 56, 2, { colour: unlit() });
  for (const y of [0, height]) {
    for (const squeeze of [1, -1]) {
      pen.posed({ x: width / 2, squeeze }, () => pen.fade(0, y - 1.5, width / 2 + 60, 3, { colour: accent }));
    }
    pen.diamond(width / 2, y, 14, 8, { colour: ground });
    pen.diamond(width / 2, y, 14, 8, { colour: accent, stroke: 2.5 });
  }
}

/** The stage's own dark ground, since the picture behind it may be white. */
export class Backdrop {
  private readonly surface: Surface;
  private size: Size = { width: 0, height: 0 };
  private cell: Size = this.size;

  constructor(parent: HTMLElement, accent: () => Colour) {
    this.surface = new Surface(parent, (pen) =>
      pen.posed({ x: FEATHER, y: RIM }, () => drawBackdrop(pen, this.size, this.cell, accent())),
    );
  }

  /** A backdrop that is shared is ruled into cells. */
  put(corner: Position, size: Size, cell = size): void {
    this.size = size;
    this.cell = cell;
    this.surface.put(offset(corner, -FEATHER, -RIM), {
      width: size.width + FEATHER * 2,
      height: size.height + RIM * 2,
    });
  }

  repaint(): void {
    this.surface.repaint();
  }

  remove(): void {
    this.surface.remove();
  }
}
