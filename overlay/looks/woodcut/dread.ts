import { mix } from '../../draw/colour.ts';
import { clamp } from '../../draw/easing.ts';
import { DREAD_STEPS } from '../../draw/mood.ts';
import type { Pen } from '../../draw/pen.ts';
import type { RandomBetween } from '../../draw/random.ts';
import type { Side } from '../art.ts';
import { darkness, drawGloom, drawRimmed, grownSince, heldBack, limbAlong, REACH, type Shoot } from '../growth.ts';
import type { Point } from '../outlines.ts';
import { INK, PARCHMENT } from './inks.ts';

const BLOOD = 0xd8231c;
const FIRST: Shoot[] = [
  [2, 0.74, -0.6],
  [3, 0.56, -0.1],
  [4, 0.86, -0.5],
  [5, 0.66, -0.9],
  [5, 0.44, 0.5],
];
const SECOND: Shoot[] = [
  [2, 0.72, -0.7],
  [3, 0.44, -0.5],
  [4, 0.84, -0.6],
  [4, 0.16, 0.4],
  [5, 0.58, -0.3],
  [5, 0.3, -0.2],
  [5, 0.02, 0.5],
];
const JOINTS = 22;
/** The moon's dark seas, and the clouds that cross it, each as x, y and size. */
const SEAS = [
  [-24, -30, 24],
  [26, -38, 15],
  [38, 2, 19],
  [-40, 16, 14],
] as const;
const CLOUDS = [
  [-38, 50, 92],
  [24, 64, 84],
] as const;

/** The night, cut in level strokes that reach furthest at the top. */
function drawHatching(pen: Pen, { height, level, random }: Side, grown: number): void {
  const [next, depth] = [random('sky'), height * (0.12 + level * 0.16)];
  for (let y = 0; y < depth; y += 10) {
    const length = (REACH - 4) * grown * (1 - y / depth) ** 0.7 * next(0.72, 1);
    pen.shape([-2, y - 5, length * 0.45, y - 3.5, length, y, length * 0.45, y + 3, -2, y + 5], { colour: darkness() });
  }
}

/** Blood creeps over it by a fifth at each step. */
function drawMoon(pen: Pen, level: number): void {
  const share = level / DREAD_STEPS;
  const radius = 40 + share * 44;
  const [x, y] = [40 + radius * 1.1, 26 + radius * 1.1];
  /** Half of an ellipse, from the moon's top to its foot. */
  const arc = (across: number): Point[] =>
    Array.from({ length: 25 }, (_, step) => [
      x + Math.sin((step / 24) * Math.PI) * across,
      y - Math.cos((step / 24) * Math.PI) * radius,
    ]);
  const light = mix(PARCHMENT, BLOOD, share);
  pen.glow(x, y, radius * 1.7, radius * 1.7, { colour: BLOOD, alpha: share });
  pen.disc(x, y, radius + 9, { colour: light, alpha: 0.8, stroke: 2.5 });
  pen.disc(x, y, radius + 17, { colour: light, alpha: 0.4, stroke: 1.5 });
  pen.disc(x, y, radius, { colour: PARCHMENT });
  pen.shape([...arc(-radius), ...arc(radius * (share * 2 - 1)).reverse()].flat(), { colour: BLOOD });
  pen.posed({ x, y, scale: radius / 80 }, () => {
    for (const [across, down, size] of SEAS) {
      for (let cut = -size + 3; cut < size; cut += 6) {
        pen.diamond(across + (cut % 4), down + cut, Math.sqrt(size ** 2 - cut ** 2) * 1.2, 2.2, {
          colour: INK,
          alpha: 0.6,
        });
      }
    }
    pen.disc(0, 0, 80, { colour: INK, stroke: 4 });
    for (const [across, down, length] of CLOUDS) pen.diamond(across, down, length, 6, { colour: INK });
  });
}

/** The outlines of a briar that arches over, and of its thorns. */
function briar(y: number, heading: number, grown: number, random: RandomBetween): number[][] {
  const [stride, arch, sway] = [(random(300, 380) * grown) / JOINTS, random(-1.3, 1.9), random(0, 6)];
  const girth = (share: number): number => 22 * grown * (1 - share) + 1;
  const thorns: number[][] = [];
  let x = -22;
  const spine = Array.from({ length: JOINTS }, (_, joint) => {
    const share = joint / JOINTS;
    const turn = heading + arch * share ** 2 + Math.sin(sway + share * 9) * 0.35;
    x += Math.cos(turn) * stride;
    y += Math.sin(turn) * stride;
    const [out, long] = [turn + (joint % 4 ? 1.25 : -1.25), girth(share) + random(12, 26) * grown];
    const tip: Point = [x + Math.cos(out) * long, y + Math.sin(out) * long];
    if (joint % 2 === 0)
      thorns.push(limbAlong([heldBack([x, y]), heldBack(tip)], (along) => (girth(share) * 0.7 + 6) * (1 - along)));
    return heldBack([x, y]);
  });
  return [limbAlong(spine, girth), ...thorns];
}

/** Night falls, the moon turns red, and briars climb towards it. */
export function drawNight(pen: Pen, side: Side): void {
  const { first, height, level } = side;
  drawGloom(pen, side, BLOOD);
  const night = grownSince(first ? 1 : 3, level);
  if (night > 0) drawHatching(pen, side, night);
  if (first) drawMoon(pen, level);
  const outlines = (first ? FIRST : SECOND).flatMap(([step, down, heading], place) => {
    const grown = grownSince(step, level);
    return grown > 0 ? briar(height * down, heading, grown, side.random(place)) : [];
  });
  drawRimmed(pen, outlines, mix(PARCHMENT, BLOOD, clamp((level - 1) / 4)), 0.9);
}
