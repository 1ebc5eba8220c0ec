import { lies } from '../../engine/screen/beats.ts';
import type { Rect } from '../../wire/cameras.ts';
import { clamp, phase } from '../draw/easing.ts';
import type { RandomBetween } from '../draw/random.ts';
import { heightAt, LOOMING, SLOW, wayLeft } from './flight.ts';
import { type Disc, type Rewound, rewind } from './rewind.ts';
import type { ThrowPlan, Toss } from './throw-plan.ts';
import { distance, type Point, type RestingPlace } from './tray.ts';

/** The hand is no further from the dice than this, in units of a drawing. */
const LONGEST_THROW = 900;
/** In units a millisecond, over a whole flight. A hurried throw is a short one, and not a blur. */
const FASTEST = 1.3;
/** In radii. A longer way would take a heap of small dice too many steps to work out. */
const LONGEST_WAY = 48;
/** No stride is as long as a radius, so that no die can skip over another. */
const STEPS_FOR_A_RADIUS = 5;
const FEWEST_STEPS = 100;

/** Across the picture from the tray. */
function handFor({ x, y }: Point, walls: Rect, scale: number, random: RandomBetween): Point {
  const furthest = (at: number, start: number, length: number): number => {
    const side = at + random(-0.05, 0.05) * length > start + length / 2 ? start : start + length;
    return clamp(side, at - LONGEST_THROW * scale, at + LONGEST_THROW * scale);
  };
  const beside = (at: number, start: number, length: number): number =>
    clamp(at + random(-250, 250) * scale, start + length * 0.2, start + length * 0.8);
  return walls.width >= walls.height * 0.8
    ? { x: furthest(x, walls.x, walls.width), y: beside(y, walls.y, walls.height) }
    : { x: beside(x, walls.x, walls.width), y: furthest(y, walls.y, walls.height) };
}

function discOf(toss: Toss, rest: RestingPlace, way: number, steps: number, landed: number): Disc {
  const { flight, start, lands } = toss;
  const thrown = !lies(toss.piece.die);
  const strides = Array.from({ length: steps }, (_, step) => {
    if (!thrown) return { length: 0, radius: rest.radius, bounces: false };
    const from = phase((step * landed) / steps, start, lands);
    const to = phase(((step + 1) * landed) / steps, start, lands);
    return {
      length: way * (wayLeft(flight, from) - wayLeft(flight, to)),
      radius: to > 0 ? rest.radius * (1 + LOOMING * heightAt(flight, from)) : 0,
      bounces: flight.bounces.some((bounce) => from < bounce && bounce <= to),
    };
  });
  return { rest, strides };
}

/** A good throw comes from the hand, strikes a wall and other dice, and does so when a clack is heard. */
function meritOf({ paths, strikes }: Rewound, discs: Disc[], hand: Point, reach: number): number {
  const count = discs.length;
  const strayed = paths.reduce((sum, [first = hand]) => sum + distance(first, hand), 0) / count / reach;
  const share = (on: string): number =>
    Math.sqrt(new Set(strikes.filter((strike) => strike.on === on).map(({ disc }) => disc)).size / count);
  const heard = strikes.filter(({ step }) =>
    discs.some(({ strides }) => strides[step]?.bounces || strides[step + 1]?.bounces),
  );
  return share('wall') + share('die') + (0.5 * heard.length) / (strikes.length || 1) - strayed * 4;
}

/** The way of every piece, in even steps from the start of the roll until the last has landed. */
export function record(
  { tosses, landed }: ThrowPlan,
  places: RestingPlace[],
  { walls, scale }: { walls: Rect; scale: number },
  random: RandomBetween,
): Rewound {
  const middle = places[Math.floor(places.length / 2)];
  if (!middle) return { paths: [], strikes: [] };
  const hand = handFor(middle, walls, scale, random);
  const reach = distance(middle, hand) + middle.radius;
  const ways = tosses.map(({ flight, start, lands }) =>
    Math.min(
      reach * random(1.1, 1.35) * (flight === SLOW ? 2.7 : 1),
      FASTEST * scale * (lands - start),
      LONGEST_WAY * middle.radius,
    ),
  );
  const steps = Math.max(FEWEST_STEPS, Math.ceil((STEPS_FOR_A_RADIUS * Math.max(...ways)) / middle.radius));
  const discs = tosses.map((toss, at) => discOf(toss, places[at] as RestingPlace, ways[at] as number, steps, landed));
  // A heap strikes itself anyway. A few dice are thrown several times, and the best throw is shown.
  const tries = Array.from({ length: clamp(Math.floor(40 / discs.length), 1, 16) }, () => {
    const tried = rewind(discs, walls, hand, random);
    return { tried, merit: meritOf(tried, discs, hand, reach) };
  });
  return tries.reduce((best, next) => (next.merit > best.merit ? next : best)).tried;
}
