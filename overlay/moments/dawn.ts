import { drawPaper } from '../draw/background.ts';
import { BLACK, mix, WHITE } from '../draw/colour.ts';
import { colours } from '../draw/mood.ts';
import type { Pen } from '../draw/pen.ts';
import type { Size } from '../draw/surface.ts';
import type { Block } from './blocks.ts';
import { captionFor } from './caption.ts';
import type { Scene } from './scene.ts';
import type { MomentSetup } from './setup.ts';
import { addLight } from './sides.ts';

const GOLD = 0xffc85a;
const RAYS = 9;

/** Draws in a doorway that is 100 high, from the middle of its sill. */
const inDoorway = (size: Size, draw: (pen: Pen) => void): Block => ({
  ...size,
  draw: (pen) => pen.posed({ x: size.width / 2, y: size.height, scale: unitIn(size) }, () => draw(pen)),
});

const unitIn = ({ width, height }: Size): number => Math.min(width / 124, height / 104);

/** The outline of one half of the doorway, from the top of its arch down to its sill. */
function halfArch(way: number): number[] {
  const curve = Array.from({ length: 13 }, (_, step) => (step / 12) * (Math.PI / 2));
  return [...curve.flatMap((turn) => [way * 44 * Math.sin(turn), -56 - 44 * Math.cos(turn)]), way * 44, 0, 0, 0];
}

function drawMorning(pen: Pen): void {
  for (const way of [-1, 1]) pen.shape(halfArch(way), { colour: mix(GOLD, colours.bad, 0.45) });
  pen.glow(0, -40, 44, 58, { colour: GOLD });
  for (let ray = 0; ray < RAYS; ray++) {
    const turn = ((ray + 0.5) / RAYS - 0.5) * 2.7;
    const tip = (off: number): number[] => [Math.sin(turn + off) * 43, -34 - Math.cos(turn + off) * 62];
    pen.shape([0, -30, ...tip(-0.06), ...tip(0.06)], { colour: WHITE, alpha: 0.35 });
  }
  pen.disc(0, -32, 17, { colour: mix(GOLD, WHITE, 0.75) });
  pen.shape([-44, -30, -28, -34, -8, -27, 14, -29, 32, -35, 44, -31, 44, 0, -44, 0], {
    colour: mix(colours.good, BLACK, 0.5),
  });
  pen.shape([-2, -28, 2, -28, 34, 0, -34, 0], { colour: GOLD });
}

/** A figure for each who lives, seen from behind. */
function drawSurvivors(pen: Pen, count: number): void {
  for (let at = 0; at < count; at++) {
    const x = (at - (count - 1) / 2) * Math.min(15, 70 / count);
    pen.posed({ x, y: -2, scale: at % 2 ? 0.9 : 1 }, () => {
      pen.disc(0, -31, 3.2, { colour: BLACK });
      pen.shape(
        [
          -1, -28, -4.6, -25, -6, -10, -3, -10, -2.6, 0, -0.6, 0, 0, -9, 0.6, 0, 2.6, 0, 3, -10, 6, -10, 4.6, -25, 1,
          -28,
        ],
        { colour: BLACK },
      );
    });
  }
}

function drawDoor(pen: Pen, way: number): void {
  pen.shape(halfArch(way), { colour: colours.panel });
  for (const [x, top] of [
    [11, -98],
    [22, -94],
    [33, -85],
  ] as const)
    pen.line([way * x, top, way * x, 0], { colour: BLACK, stroke: 0.8 });
  for (const y of [-64, -20]) pen.line([way * 3, y, way * 43, y], { colour: colours.accent, stroke: 2 });
  pen.shape(halfArch(way), { colour: BLACK, stroke: 1.5 });
}

function drawFrame(pen: Pen): void {
  for (const [colour, stroke] of [
    [BLACK, 6],
    [colours.accent, 1.5],
  ] as const)
    for (const way of [-1, 1]) pen.line(halfArch(way).slice(0, -2), { colour, stroke });
}

/** The doors swing open on the morning, and whoever lives walks out. */
export function dawn(scene: Scene, setup: MomentSetup): void {
  const { after } = setup;
  scene.from(addLight(scene, setup, GOLD), { alpha: 0, duration: 1.6, ease: 'power1.inOut' }, 0.6);
  const { words, wordsAt, picture, pictureAt } = captionFor(setup, {
    ground: drawPaper,
    picture: [160, 480],
    shared: true,
  });
  const living = after.characters.filter(({ condition, away }) => condition !== 'gone' && !away).length;
  const [morning, frame] = [inDoorway(picture, drawMorning), inDoorway(picture, drawFrame)];
  const survivors = inDoorway(picture, (pen) => drawSurvivors(pen, living));
  const doors = [-1, 1].map((way) => ({ way, door: inDoorway(picture, (pen) => drawDoor(pen, way)) }));
  for (const block of [morning, survivors, frame, ...doors.map(({ door }) => door)]) scene.add(block, pictureAt);
  scene.add(words, wordsAt);
  scene.from([frame, words, ...doors.map(({ door }) => door)], { alpha: 0, duration: 0.3 }, 0);
  scene.from([morning], { alpha: 0, duration: 0.1 }, 0.3);
  // Each door turns about its hinge, past edge on, until it stands open beside the doorway.
  for (const { way, door } of doors)
    scene.to([door], { squeeze: -0.36, x: way * 60 * unitIn(picture), duration: 1.5, ease: 'power2.inOut' }, 0.4);
  scene.from([survivors], { alpha: 0, duration: 1 }, 1);
}
