import { drawCaptionGround } from '../draw/background.ts';
import { BLACK, mix } from '../draw/colour.ts';
import { swell } from '../draw/easing.ts';
import { colours, mood } from '../draw/mood.ts';
import type { Pen } from '../draw/pen.ts';
import { seededRandom } from '../draw/random.ts';
import type { Size } from '../draw/surface.ts';
import { BLOOD } from '../looks/emblems.ts';
import type { Block } from './blocks.ts';
import { captionFor } from './caption.ts';
import type { Scene } from './scene.ts';
import type { MomentSetup } from './setup.ts';
import { sidesOf } from './sides.ts';

/** One of three ragged cuts, from the upper right to the lower left. */
function gash({ width, height }: Size, claw: number): Block {
  const draw = (pen: Pen): void => {
    const side = Math.min(width, height);
    const edge = (girth: number, way: number): number[][] => {
      const random = seededRandom(`gash ${claw} ${way}`);
      return Array.from({ length: 19 }, (_, step) => {
        const along = (step / 18 - 0.5) * (claw ? 0.86 : 1.04);
        const across = claw * 0.2 + along ** 2 * 0.22 + way * swell(step / 18) * girth * random(0.7, 1.15);
        return [along * side, across * side];
      });
    };
    const cut = (girth: number): number[] => [...edge(girth, 1), ...edge(girth, -1).reverse()].flat();
    pen.posed({ x: width / 2, y: height / 2, turn: -0.95 }, () => {
      pen.shape(cut(0.075), { colour: BLACK, alpha: 0.85 });
      pen.shape(cut(0.055), { colour: colours.bad });
      pen.shape(cut(0.028), { colour: mix(colours.bad, BLACK, 0.72) });
    });
  };
  return { width, height, draw };
}

/** Blood that runs down from the top of a strip, longest at the camera's edge. */
function blood({ width, height }: Size, way: number): Block {
  const draw = (pen: Pen): void => {
    const random = seededRandom(`blood ${way}`);
    const paint = { colour: BLOOD };
    for (let inward = 0; inward < width - 20; inward += random(9, 24)) {
      const x = way > 0 ? inward : width - inward;
      const left = 1 - inward / width;
      const [foot, girth] = [height * left ** 1.5 * random(0.1, 0.9), random(4, 13)];
      pen.disc(x, -6, 12 + 26 * left, paint);
      pen.line([x, -30, x, foot], { ...paint, stroke: girth });
      pen.disc(x, foot, girth * 0.75, paint);
      pen.disc(x - girth * 0.2, foot, girth * 0.2, { colour: colours.bad });
    }
  };
  return { width, height, draw };
}

/** Three claws rake the picture, and blood runs down the camera's edges. */
export function maim(scene: Scene, setup: MomentSetup): void {
  const sides = sidesOf(setup);
  for (const { strip, size, at, way } of sides) {
    const block = blood(size, way);
    scene.add(block, at, { within: strip, parent: setup.under });
    scene.from([block], { y: -size.height, duration: 2.4, ease: 'power3.out' }, 0.15);
  }
  const ground = (pen: Pen, size: Size): void => drawCaptionGround(pen, size, colours.bad);
  const caption = captionFor(setup, { ground, picture: sides.length ? [0, 0] : [110, 250] });
  const { words, wordsAt } = caption;
  // In a camera, the claws have the side that the words leave free.
  const free = sides.find(({ strip }) => Math.abs(strip.x - wordsAt.x) > strip.width);
  const { size, at } = free ?? { size: caption.picture, at: caption.pictureAt };
  const gashes = [-1, 0, 1].map((claw) => gash(size, claw));
  for (const block of gashes) scene.add(block, at, { within: free?.strip, parent: setup.under });
  scene.add(words, wordsAt);
  const rake = { alpha: 0, x: size.height * 0.2, y: -size.height * 0.28, scale: 0.3, duration: 0.14, stagger: 0.05 };
  scene.from(gashes, mood.calm ? { alpha: 0 } : rake, 0);
  scene.from([words], { alpha: 0, duration: 0.25 }, 0.15);
  if (!mood.calm) scene.to([words], { keyframes: { x: [0, -6, 5, -3, 0] }, duration: 0.3 }, 0.2);
}
