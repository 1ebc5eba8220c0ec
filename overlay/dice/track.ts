import { quat, vec3 } from 'gl-matrix';
import { solidOf } from '../../wire/dice/solids.ts';
import { easeIn, lerp, phase, swell } from '../draw/easing.ts';
import type { RandomBetween } from '../draw/random.ts';
import { heightAt, SLOW } from './flight.ts';
import type { Toss } from './throw-plan.ts';
import { distance, type Point, type RestingPlace } from './tray.ts';

/** Where a die is at some moment, in the page's pixels. */
export interface Flying extends RestingPlace {
  /** From 0 on the table to 1 in the hand. */
  height: number;
  orientation: quat;
}

/** Takes milliseconds from the start of the roll. */
export type Track = (time: number) => Flying;

/** In radians. Small dice that rolled all of a long way would be a blur, so they slide a little. */
const MOST_ROLLING = 22;
const UP: vec3 = [0, 0, 1];

const turned = (orientation: quat, axis: vec3, angle: number): quat => {
  const turn = quat.setAxisAngle([0, 0, 0, 1], axis, angle);
  return quat.multiply(turn, turn, orientation);
};

/** What a die rolls about on its way between two points. The screen's y runs against the table's. */
const axisOf = (from: Point, to: Point): vec3 => vec3.normalize([0, 0, 0], [to.y - from.y, to.x - from.x, 0]);

/** The die tipped over an edge: not at all at 0, and at 1 onto the neighbouring face that lies most nearly about `axis`. */
function tipping({ piece }: Toss, resting: quat, axis: vec3): (amount: number) => quat {
  const normals = solidOf(piece.shape)
    .faces.filter(({ number }) => number !== piece.top)
    .map(({ normal }) => vec3.transformQuat(vec3.create(), normal, resting));
  const hinge = (normal: vec3): vec3 => vec3.normalize(vec3.create(), vec3.cross(vec3.create(), normal, UP));
  const nearness = (normal: vec3): number => normal[2] - 0.05 * vec3.dot(hinge(normal), axis);
  const next = normals.reduce((best, normal) => (nearness(normal) > nearness(best) ? normal : best));
  return (amount) => turned(resting, hinge(next), amount * Math.acos(next[2]));
}

/** It hangs on an edge, leans towards the wrong face and the right one, and at last falls. */
function teeter(through: number): number {
  const falling = phase(through, 0.78, 0.9);
  const hanging = 0.54 - 0.22 * Math.sin(through * 11.2) * (1 - through * 0.6);
  return hanging * (1 - falling ** 2) + 0.05 * swell(phase(through, 0.9, 1));
}

/** It tips past flat, and rocks back. */
const rock = (through: number): number => -0.09 * Math.sin(through * Math.PI * 2) * (1 - through);

/** A die that rolls along a recorded path, which lasts until `landed`. */
export function rollingTrack(
  toss: Toss,
  { path, landed }: { path: Point[]; landed: number },
  { radius, resting }: { radius: number; resting: quat },
  random: RandomBetween,
): Track {
  const { flight, start, lands } = toss;
  const at = (step: number): Point => path[Math.min(step, path.length - 1)] as Point;
  const lengths = path.map((point, step) => distance(point, at(step + 1)));
  const last = Math.max(0, lengths.map(Boolean).lastIndexOf(true));
  const tipped = tipping(toss, resting, axisOf(at(last), at(last + 1)));
  const settling = flight === SLOW ? teeter : rock;
  const way = lengths.reduce((sum, length) => sum + length);
  const rollingRadius = Math.max(radius * 0.8, way / (MOST_ROLLING * (flight === SLOW ? 2 : 1)));
  const spin = random(-0.5, 0.5);

  // The turns too are worked backwards, from the face that must end on top.
  const orientations = [tipped(settling(0))];
  for (let step = path.length - 2; step >= 0; step--) {
    const angle = (lengths[step] as number) / rollingRadius;
    const rolled = turned(orientations.at(-1) as quat, axisOf(at(step), at(step + 1)), -angle);
    orientations.push(turned(rolled, UP, angle * spin));
  }
  orientations.reverse();

  return (time) => {
    const share = phase(time, start, lands);
    const exact = phase(time, 0, landed) * (path.length - 1);
    const step = Math.floor(exact);
    const [from, to] = [at(step), at(step + 1)];
    const orientation =
      share < flight.stops
        ? quat.slerp([0, 0, 0, 1], orientations[step] as quat, orientations[step + 1] as quat, exact - step)
        : tipped(settling(phase(share, flight.stops, 1)));
    return {
      x: lerp(from.x, to.x, exact - step),
      y: lerp(from.y, to.y, exact - step),
      radius,
      height: heightAt(flight, share),
      orientation: share === 1 ? resting : orientation,
    };
  };
}

/** A die that is torn from where it hung, and comes down through the air onto its place. */
export function draggedTrack({ start, lands }: Toss, from: RestingPlace, to: RestingPlace, resting: quat): Track {
  return (time) => {
    const share = phase(time, start, lands);
    const gone = easeIn(share);
    const swing = 0.3 * Math.sin(share * Math.PI * 3) * (1 - share);
    return {
      x: lerp(from.x, to.x, gone),
      y: lerp(from.y, to.y, gone),
      radius: lerp(from.radius, to.radius, gone),
      height: Math.min(1, swell(gone) * 2),
      orientation: share === 1 ? resting : turned(resting, UP, swing),
    };
  };
}
