import { drawCaptionGround } from '../draw/background.ts';
import { BLACK, type Colour, mix } from '../draw/colour.ts';
import { colours } from '../draw/mood.ts';
import type { Pen } from '../draw/pen.ts';
import { seededRandom } from '../draw/random.ts';
import type { Size } from '../draw/surface.ts';
import type { Block } from './blocks.ts';
import { captionFor } from './caption.ts';
import type { Scene } from './scene.ts';
import type { MomentSetup } from './setup.ts';
import { addLight } from './sides.ts';

const BLOOD = 0xc4161c;

/** Gables, a tower and chimneys, as x and y from the middle of the ground, in the moon's radii. */
const ROOFS = [
  -1.05, 0, -0.9, -0.14, -0.78, -0.14, -0.78, -0.42, -0.86, -0.42, -0.6, -0.72, -0.48, -0.58, -0.48, -0.78, -0.41,
  -0.78, -0.41, -0.52, -0.2, -0.52, -0.2, -0.86, -0.27, -0.86, -0.06, -1.16, -0.01, -1.44, 0.04, -1.16, 0.23, -0.86,
  0.16, -0.86, 0.16, -0.48, 0.34, -0.48, 0.52, -0.76, 0.62, -0.6, 0.62, -0.74, 0.68, -0.74, 0.68, -0.5, 0.8, -0.34,
  0.73, -0.34, 0.73, -0.12, 0.92, -0.12, 1.05, 0,
];
const WINDOWS = [
  [-0.6, -0.4],
  [-0.02, -0.78],
  [-0.02, -0.4],
  [0.5, -0.42],
  [-0.34, -0.3],
] as const;
const BAT = [0, 2, 5, -3, 12, -7, 22, -2, 15, -1, 12, 4, 7, 2, 0, 8, -7, 2, -12, 4, -15, -1, -22, -2, -12, -7, -5, -3];

const radiusIn = ({ width, height }: Size): number => Math.min(width * 0.44, height * 0.46);

function moon(size: Size, colour: () => Colour): Block {
  const draw = (pen: Pen): void => {
    const radius = radiusIn(size);
    const random = seededRandom('moon');
    const shade = { colour: mix(colour(), BLACK, 0.55) };
    pen.posed({ x: size.width / 2, y: size.height - radius * 1.1 }, () => {
      pen.glow(0, 0, radius * 1.16, radius * 1.1, { colour: colour() });
      pen.disc(0, 0, radius * 0.94, { colour: colour() });
      for (let crater = 0; crater < 26; crater++) {
        const [turn, out, wide] = [random(0, 7), Math.sqrt(random(0, 0.5)) * radius, random(0.04, 0.2) * radius];
        pen.glow(Math.cos(turn) * out, Math.sin(turn) * out, wide * 1.3, wide, { ...shade, alpha: 0.6 });
      }
      pen.disc(0, 0, radius * 0.94, { ...shade, stroke: 3 });
    });
  };
  return { ...size, draw };
}

/** Draws in the moon's radii, from the middle of the ground. */
const skyline = (size: Size, draw: (pen: Pen) => void): Block => ({
  ...size,
  draw: (pen) => pen.posed({ x: size.width / 2, y: size.height, scale: radiusIn(size) / 100 }, () => draw(pen)),
});

function drawHouse(pen: Pen): void {
  pen.shape(
    ROOFS.map((share) => share * 100),
    { colour: BLACK },
  );
  for (const [x, y] of WINDOWS) pen.box(x * 100 - 4, y * 100, 8, 15, { colour: colours.doom }, 3);
}

function drawBats(pen: Pen): void {
  const random = seededRandom('bats');
  for (const [x, y] of [
    [-52, -132],
    [-30, -160],
    [38, -150],
    [56, -116],
    [20, -178],
  ])
    pen.posed({ x, y, scale: random(0.35, 0.7), turn: random(-0.5, 0.5) }, () => pen.shape(BAT, { colour: BLACK }));
}

/** The moon rises behind the house, and turns to blood. */
export function redMoon(scene: Scene, setup: MomentSetup): void {
  scene.from(addLight(scene, setup, mix(BLOOD, BLACK, 0.35)), { alpha: 0, duration: 1.4, ease: 'power1.inOut' }, 0.7);
  const ground = (pen: Pen, size: Size): void => drawCaptionGround(pen, size, colours.bad);
  const { words, wordsAt, picture, pictureAt } = captionFor(setup, { ground, picture: [160, 520], shared: true });
  const { x, y, scale } = pictureAt;
  const within = { x, y, width: picture.width * scale, height: picture.height * scale };
  const [pale, red] = [moon(picture, () => colours.ink), moon(picture, () => BLOOD)];
  const [house, bats] = [skyline(picture, drawHouse), skyline(picture, drawBats)];
  for (const block of [pale, red, bats, house]) scene.add(block, pictureAt, { within });
  scene.add(words, wordsAt);
  scene.from([house, words, pale], { alpha: 0, duration: 0.35 }, 0);
  scene.from([pale, red], { y: picture.height * 0.6, duration: 1.8 }, 0);
  scene.from([red], { alpha: 0, duration: 1.1, ease: 'power1.inOut' }, 0.7);
  scene.to([pale], { alpha: 0, duration: 0.4 }, 1.8);
  scene.from([bats], { alpha: 0, y: picture.height * 0.2, scale: 0.4, duration: 1.4 }, 1.4);
}
