import { colours } from '../../draw/mood.ts';
import type { Pen } from '../../draw/pen.ts';
import type { RandomBetween } from '../../draw/random.ts';
import type { Side } from '../art.ts';
import { drawGloom, drawRimmed, grownSince, heldBack, limbAlong, type Shoot } from '../growth.ts';
import type { Point } from '../outlines.ts';

const FIRST: Shoot[] = [
  [1, 0.02, 0.6],
  [2, 0.3, 0.1],
  [3, 0.62, -0.3],
  [5, 0.12, 0.9],
  [4, 0.8, -0.7],
  [5, 0.45, 0.1],
  [5, 0, 0.15],
];
const SECOND: Shoot[] = [
  [2, 0.02, 0.7],
  [3, 0.36, 0.1],
  [4, 0.7, -0.5],
  [5, 0.16, 0.3],
  [5, 0.52, 0.2],
  [5, 0.82, -0.9],
  [5, 0, 0.15],
];
const JOINTS = 10;

interface Root {
  from: Point;
  heading: number;
  length: number;
  girth: number;
}

/** The outlines of a gnarled root, and of all that forks from it. */
function outlinesOf({ from, heading, length, girth }: Root, forks: number, random: RandomBetween): number[][] {
  const spine = [from];
  const offshoots: number[][] = [];
  let [[x, y], bend, way] = [from, 0, random(-1, 1) < 0 ? -1 : 1];
  for (let joint = 1; joint <= JOINTS; joint++) {
    bend = bend * 0.6 + random(-0.6, 0.6);
    x += (Math.cos(heading + bend) * length) / JOINTS;
    y += (Math.sin(heading + bend) * length) / JOINTS;
    spine.push([x, y]);
    if (forks === 0 || joint % (forks === 2 ? 2 : 3) || joint > 8) continue;
    way = -way;
    const left = 1 - joint / (JOINTS + 3);
    const fork = {
      heading: heading + bend + way * random(0.5, 1),
      length: length * left * random(0.45, 0.7),
      girth: girth * left * 0.55,
    };
    offshoots.push(...outlinesOf({ ...fork, from: [x, y] }, forks - 1, random));
  }
  return [limbAlong(spine.map(heldBack), (share) => girth * (1 - share) ** 1.15), ...offshoots];
}

/** Black roots, lit from behind by the house's ember. */
export function drawRoots(pen: Pen, side: Side): void {
  drawGloom(pen, side, colours.doom);
  const outlines = (side.first ? FIRST : SECOND).flatMap(([step, down, heading], place) => {
    const [grown, random] = [grownSince(step, side.level), side.random(place)];
    if (grown === 0) return [];
    const size = { length: random(290, 350) * grown, girth: random(26, 38) * grown ** 1.5 };
    return outlinesOf({ from: [-14, side.height * down], heading, ...size }, 2, random);
  });
  drawRimmed(pen, outlines, colours.doom, 0.5 + side.level * 0.1);
}
