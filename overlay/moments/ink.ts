import { drawPaper } from '../draw/background.ts';
import { BLACK, mix } from '../draw/colour.ts';
import { colours, mood } from '../draw/mood.ts';
import type { Pen } from '../draw/pen.ts';
import { seededRandom } from '../draw/random.ts';
import type { Size } from '../draw/surface.ts';
import type { Block } from './blocks.ts';
import { captionFor } from './caption.ts';
import type { Scene } from './scene.ts';
import type { MomentSetup } from './setup.ts';
import { sidesOf } from './sides.ts';

type Drop = [x: number, y: number, radius: number];

/** Drops that run together. A thin rim keeps them in sight over a dark camera. */
function drawDrops(pen: Pen, drops: Drop[]): void {
  for (const [x, y, radius] of drops) pen.disc(x, y, radius + 2, { colour: mix(BLACK, colours.doom, 0.5) });
  for (const [x, y, radius] of drops) pen.disc(x, y, radius, { colour: mix(BLACK, colours.edge, 0.4) });
}

/** A tapering arm of ink, which curls more and more towards its tip. */
function tendril(start: [number, number], heading: number, length: number, girth: number, curl: number): Drop[] {
  let [x, y] = start;
  const steps = 70;
  return Array.from({ length: steps }, (_, step): Drop => {
    const share = step / steps;
    const turn = heading + curl * (share ** 3 * 5.5 - Math.sin(share * 5) * 0.45);
    const stride = (length / steps) * (1.5 - share * 1.1);
    [x, y] = [x + Math.cos(turn) * stride, y + Math.sin(turn) * stride];
    return [x, y, girth * (1 - share) ** 1.2 + 1.5];
  });
}

/** Ink that spreads from the left edge. The first wave is a pool, and the later ones reach out of it. */
function waveOf({ width, height }: Size, wave: number, seed: string): Drop[] {
  const random = seededRandom(`${seed} ${wave}`);
  const many = (count: number, make: (share: number) => Drop[]): Drop[] =>
    Array.from({ length: count }, (_, at) => make((at + 0.5) / count)).flat();
  if (wave > 0)
    return many(3, (share) => {
      const y = height * (share * 0.72 + (wave - 1) * 0.11);
      return tendril(
        [-10, y],
        random(-0.25, 0.25),
        width * random(0.95, 1.2),
        random(16, 26),
        random(0, 1) < 0.5 ? -1 : 1,
      );
    });
  const pool = many(26, (share) => [
    [width * (1 - share) ** 2 * random(0, 0.42), height * share * 0.86, random(24, 56) * (1.1 - share * 0.6)],
  ]);
  const edge = many(12, (share) => [[0, height * share * 0.9, 44 - share * 20]]);
  return [
    ...pool,
    ...edge,
    ...many(16, (share) => [[width * random(0.3, 0.9), height * share * 0.92, random(1.5, 6)]]),
  ];
}

function stamp({ width, height }: Size): Block {
  const draw = (pen: Pen): void => {
    const random = seededRandom('stamp');
    const wide = Math.min(width - 12, 250);
    const reach = Math.min(height * 0.42, 62);
    pen.posed({ x: width / 2, y: height / 2, turn: -0.11 }, () => {
      const blot = Array.from(
        { length: 30 },
        (): Drop => [random(-0.4, 0.4) * wide, random(-0.5, 0.5) * reach, random(0.1, 0.55) * reach],
      );
      drawDrops(pen, blot);
      const paint = { colour: colours.bad };
      pen.box(-wide / 2 + 8, -28, wide - 16, 56, { colour: BLACK });
      pen.box(-wide / 2 + 8, -28, wide - 16, 56, { ...paint, stroke: 4 });
      pen.box(-wide / 2 + 14, -22, wide - 28, 44, { ...paint, stroke: 1.5 });
      pen.write('TRAUMA', 0, 12, { ...paint, size: 36, face: 'bold', align: 'centre', within: wide - 40, least: 24 });
    });
  };
  return { width, height, draw };
}

/** Ink floods in from the camera's edges, and a page of the case file is stamped. */
export function ink(scene: Scene, setup: MomentSetup): void {
  for (const { strip, size, at, way } of sidesOf(setup)) {
    for (const wave of [2, 1, 0]) {
      const drops = waveOf(size, wave, `ink ${way}`).map(
        ([x, y, radius]): Drop => [way > 0 ? x : size.width - x, y, radius],
      );
      const block = { ...size, draw: (pen: Pen) => drawDrops(pen, drops) };
      scene.add(block, at, { within: strip, parent: setup.under });
      scene.from([block], { x: -way * size.width, duration: 0.9 + wave * 0.6 }, wave * 0.15);
    }
  }
  const { words, wordsAt, picture, pictureAt } = captionFor(setup, { ground: drawPaper, picture: [76, 150] });
  const mark = stamp(picture);
  scene.add(words, wordsAt);
  scene.add(mark, pictureAt);
  scene.from([words], { alpha: 0, y: 16, duration: 0.35 }, 0.1);
  scene.from([mark], mood.calm ? { alpha: 0 } : { alpha: 0, scale: 1.6, duration: 0.16, ease: 'power3.in' }, 0.55);
  if (!mood.calm) scene.to([words], { keyframes: { y: [0, 5, -2, 0] }, duration: 0.2 }, 0.71);
}
