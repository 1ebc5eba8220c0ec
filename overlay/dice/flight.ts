import { mat3, quat, vec3 } from 'gl-matrix';
import { easeOut, lerp, phase, swell } from '../draw/easing.ts';
import type { RandomBetween } from '../draw/random.ts';
import type { Piece } from './pieces.ts';
import { type Face, solidOf } from './solids.ts';

/** Where a die is, measured from where it will lie. */
export interface Flying {
  x: number;
  y: number;
  /** From 0 on the table to 1 in the hand. */
  height: number;
  orientation: quat;
}

/** Each stretch ends on the table. `way` and `spin` are the shares still to go when it starts. */
const HOPS = [
  { start: 0, end: 0.24, way: 1, spin: 1, height: 1 },
  { start: 0.24, end: 0.5, way: 0.47, spin: 0.66, height: 0.62 },
  { start: 0.5, end: 0.69, way: 0.2, spin: 0.35, height: 0.27 },
  { start: 0.69, end: 0.82, way: 0.075, spin: 0.15, height: 0.1 },
  { start: 0.82, end: 1, way: 0.022, spin: 0.055, height: 0 },
] as const;

/** The shares of a flight at which the die hits the table. */
export const BOUNCES = HOPS.slice(1).map((hop) => hop.start);

/** The rolled face on top with its numeral upright, and then twisted a little, as a real die would lie. */
export function restingOrientation({ shape, top }: Piece, random: RandomBetween): quat {
  const { right, up, normal } = solidOf(shape).faces.find((face) => face.number === top) as Face;
  const faceUp = quat.fromMat3(quat.create(), mat3.transpose(mat3.create(), [...right, ...up, ...normal]));
  const twist = random(0.07, shape === 'd6' ? 0.3 : 0.18) * Math.sign(random(-1, 1));
  const twisted = quat.setAxisAngle(quat.create(), [0, 0, 1], twist);
  return quat.normalize(twisted, quat.multiply(twisted, twisted, faceUp));
}

/**
 * A throw is worked backwards from how it must end, so it needs no physics and cannot land on the wrong face.
 * `from` is where it leaves the hand.
 */
export function flightTo(
  resting: quat,
  from: { x: number; y: number },
  random: RandomBetween,
): (share: number) => Flying {
  const distance = Math.hypot(from.x, from.y);
  const swerves = HOPS.map(({ way }) => random(-0.12, 0.12) * distance * Math.min(way, 0.3));
  const spring = random(0.75, 1.15);
  // It rolls the way it travels, and the screen's y runs against the table's.
  const rollAxis = vec3.normalize(vec3.create(), [from.y + random(-90, 90), from.x + random(-90, 90), 0]);
  const rolls = random(3.4, 5) * Math.PI;
  const wobbleAxis = vec3.normalize(vec3.create(), [random(-1, 1), random(-1, 1), random(0.5, 1)]);
  const wobble = random(1.2, 3) * Math.PI * Math.sign(random(-1, 1));

  return (share) => {
    const index = HOPS.findIndex(({ end }) => share <= end);
    const hop = HOPS[index] ?? HOPS[4];
    const next = HOPS[index + 1];
    const through = phase(share, hop.start, hop.end);
    const gone = next ? through : easeOut(through);
    const way = lerp(hop.way, next?.way ?? 0, gone);
    const swerve = lerp(swerves[index] ?? 0, swerves[index + 1] ?? 0, gone) / distance;
    // On the last stretch it tips past flat, and rocks back.
    const spin = next ? lerp(hop.spin, next.spin, gone) : hop.spin * (1 - through) ** 2 * Math.cos(through * 4.4);
    const orientation = quat.setAxisAngle(quat.create(), rollAxis, spin * rolls);
    quat.multiply(
      orientation,
      orientation,
      quat.setAxisAngle(quat.create(), wobbleAxis, spin * Math.abs(spin) * wobble),
    );
    return {
      x: from.x * way - from.y * swerve,
      y: from.y * way + from.x * swerve,
      height: index === 0 ? 1 - through ** 2 : hop.height * spring * swell(through),
      orientation: quat.multiply(orientation, orientation, resting),
    };
  };
}
