import type { Rect } from '../../wire/cameras.ts';
import { clamp } from '../draw/easing.ts';
import type { RandomBetween } from '../draw/random.ts';
import type { Point, RestingPlace } from './tray.ts';

/** What a die does in one step of a throw, whichever way it goes. */
export interface Stride {
  length: number;
  /** It takes more room while it is in the air, and none while it is in the hand. */
  radius: number;
  bounces: boolean;
}

export interface Disc {
  rest: RestingPlace;
  /** One for each step, from the first to the last. */
  strides: Stride[];
}

export interface Strike {
  step: number;
  /** The place of the disc in the list. */
  disc: number;
  on: 'die' | 'wall';
}

export interface Rewound {
  /** Where each disc is before each step, and after the last. */
  paths: Point[][];
  strikes: Strike[];
}

interface Body extends Point {
  /** The way it goes as time runs backwards, in radians. */
  heading: number;
  stride: Stride;
}

/** A bounce on the table can turn a die by this many radians. */
const SWERVE = 0.5;

const bearing = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);
const squared = (one: Point, other: Point): number => (one.x - other.x) ** 2 + (one.y - other.y) ** 2;
const turnTo = (from: number, to: number): number => Math.atan2(Math.sin(to - from), Math.cos(to - from));

/** The heading after a blow from something that lies in this direction. */
const rebound = (heading: number, towards: number): number => 2 * towards + Math.PI - heading;

/** The direction of a wall that the body would run into. */
function wallAhead(body: Body, next: Point, { x, y, width, height }: Rect): number | undefined {
  const { radius } = body.stride;
  if (next.x < Math.min(body.x, x + radius) || next.x > Math.max(body.x, x + width - radius)) return 0;
  if (next.y < Math.min(body.y, y + radius) || next.y > Math.max(body.y, y + height - radius)) return Math.PI / 2;
  return undefined;
}

const dieAhead = (body: Body, next: Point, bodies: Body[]): Body | undefined =>
  bodies.find(
    (other) =>
      other.stride.radius > 0 &&
      squared(next, other) < (body.stride.radius + other.stride.radius) ** 2 &&
      squared(next, other) < squared(body, other),
  );

/** Takes one stride, unless something is in the way. So no body ever enters another, or a wall. */
function move(body: Body, bodies: Body[], walls: Rect): Strike['on'] | undefined {
  const { length } = body.stride;
  const next = { x: body.x + Math.cos(body.heading) * length, y: body.y + Math.sin(body.heading) * length };
  const wall = wallAhead(body, next, walls);
  if (wall !== undefined) {
    body.heading = rebound(body.heading, wall);
    return 'wall';
  }
  const other = dieAhead(body, next, bodies);
  if (other) {
    const towards = bearing(body, other);
    body.heading = rebound(body.heading, towards);
    other.heading += turnTo(other.heading, towards) * 0.6;
    return 'die';
  }
  body.x = next.x;
  body.y = next.y;
  return undefined;
}

/**
 * Plays a throw backwards, from where the dice must lie towards the hand. A collision looks the same both ways,
 * so the recording is a throw that cannot end anywhere else.
 */
export function rewind(discs: Disc[], walls: Rect, hand: Point, random: RandomBetween): Rewound {
  const steps = discs[0]?.strides.length ?? 0;
  const bodies = discs.map(({ rest: { x, y } }) => ({ x, y, heading: random(-Math.PI, Math.PI) }) as Body);
  const paths = bodies.map(({ x, y }) => [{ x, y }]);
  const strikes: Strike[] = [];
  for (let step = steps - 1; step >= 0; step--) {
    bodies.forEach((body, disc) => {
      body.stride = discs[disc]?.strides[step] as Stride;
    });
    bodies.forEach((body, disc) => {
      if (body.stride.bounces) body.heading += clamp(turnTo(body.heading, bearing(body, hand)), -SWERVE, SWERVE);
      const on = body.stride.length > 0 && move(body, bodies, walls);
      if (on) {
        strikes.push({ step, disc, on });
        move(body, bodies, walls);
      }
      paths[disc]?.push({ x: body.x, y: body.y });
    });
  }
  return { paths: paths.map((path) => path.reverse()), strikes };
}
