import { mix } from '../../draw/colour.ts';
import { colours } from '../../draw/mood.ts';
import type { Pen } from '../../draw/pen.ts';
import type { RandomBetween } from '../../draw/random.ts';
import type { Side } from '../art.ts';
import { darkness, drawGloom, drawRimmed, grownSince, heldBack, limbAlong, type Shoot } from '../growth.ts';
import type { Point } from '../outlines.ts';

const FIRST: Shoot[] = [
  [2, 0.66, -0.6],
  [3, 0.3, 0.2],
  [4, 0.84, -0.5],
  [5, 0.06, 0.6],
  [5, 0.5, 0],
];
const SECOND: Shoot[] = [
  [3, 0.62, -0.7],
  [4, 0.12, 0.5],
  [4, 0.8, -0.3],
  [5, 0.4, -0.2],
  [5, 0.5, 0.5],
];
const JOINTS = 44;

/** It sways, and then curls up at the tip. */
function spineOf(y: number, heading: number, grown: number, curl: number, random: RandomBetween): Point[] {
  const [length, waves, sway, coil] = [random(340, 580) * grown, random(5, 11), random(0.45, 0.95), random(5, 11)];
  let x = -24;
  return Array.from({ length: JOINTS }, (_, joint) => {
    const share = joint / JOINTS;
    const turn = heading - curl * (Math.sin(share * waves) * sway - share ** 5 * coil);
    const stride = (length / JOINTS) * (1.45 - share);
    x += Math.cos(turn) * stride;
    y += Math.sin(turn) * stride;
    return heldBack([x, y]);
  });
}

function drawTentacle(pen: Pen, spine: Point[], thickest: number, curl: number): void {
  const girth = (share: number): number => thickest * (1 - share) ** 1.1 + 1.5;
  drawRimmed(pen, [limbAlong(spine, girth)], colours.doom, 0.8);
  spine.forEach(([x, y], joint) => {
    const next = spine[joint + 1];
    if (!next || joint % 2 || joint > JOINTS - 8) return;
    const [heading, wide] = [Math.atan2(next[1] - y, next[0] - x), girth(joint / JOINTS)];
    const at: Point = [x - Math.sin(heading) * wide * 0.27 * curl, y + Math.cos(heading) * wide * 0.27 * curl];
    pen.disc(...at, wide * 0.15, { colour: mix(colours.doom, darkness(), 0.3) });
    pen.disc(...at, wide * 0.075, { colour: darkness() });
  });
}

/** Ink that is spilt over the top corner, and runs down. */
function drawInk(pen: Pen, grown: number, random: RandomBetween): void {
  const drips = 9;
  const width = 262 * Math.min(1, grown * 1.2);
  const outline = Array.from({ length: drips }, (_, drip) => {
    const [pitch, left] = [width / drips, 1 - drip / drips];
    const [x, half] = [(drip + random(0.35, 0.65)) * pitch, random(0.1, 0.2) * pitch];
    const pool = 84 * grown * left ** 1.3;
    const end = pool + random(0.15, 1) ** 2 * 190 * grown * (left + 0.2) + 8;
    const down: Point[] = [
      [-2.4, pool - 5],
      [-1.2, pool + 1],
      [-0.7, (pool + end) / 2],
      [-1.15, end - half],
      [-0.7, end + half * 0.2],
      [0, end + half * 0.6],
    ];
    const up = down.map(([across, y]): Point => [-across, y]).reverse();
    return [...down, ...up].flatMap(([across, y]) => [x + across * half, y]);
  });
  drawRimmed(pen, [[-6, -6, -6, 90 * grown, ...outline.flat(), width + 6, -6]], colours.doom, 0.7);
  for (let spot = 0; spot < 14; spot++) {
    const [x, y, radius] = [random(10, 250) * grown, random(60, 330) * grown, random(1, 2.6) ** 2 * grown];
    pen.disc(x, y, radius, { colour: darkness() });
  }
}

/** Ink runs down, and tentacles rise out of it. */
export function drawTentacles(pen: Pen, side: Side): void {
  drawGloom(pen, side, mix(colours.doom, colours.edge, 0.25));
  const spilt = grownSince(side.first ? 1 : 2, side.level);
  if (spilt > 0) drawInk(pen, spilt, side.random('ink'));
  (side.first ? FIRST : SECOND).forEach(([step, down, heading], place) => {
    const [grown, random] = [grownSince(step, side.level), side.random(place)];
    const curl = place % 2 ? 1 : -1;
    if (grown > 0)
      drawTentacle(pen, spineOf(side.height * down, heading, grown, curl, random), random(42, 74) * grown, curl);
  });
}
