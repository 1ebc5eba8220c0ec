import fc from 'fast-check';
import { vec3 } from 'gl-matrix';
import { expect, test, vi } from 'vitest';
import { BOUNCES, restingOrientation } from '../../overlay/dice/flight.ts';
import { record } from '../../overlay/dice/recording.ts';
import { clacksOf, planThrow } from '../../overlay/dice/throw-plan.ts';
import { tracksOf } from '../../overlay/dice/tracks.ts';
import { distance, restingPlaces } from '../../overlay/dice/tray.ts';
import { seededRandom } from '../../overlay/draw/random.ts';
import { die, roll } from '../support/overlay-samples.ts';
import { topFace } from '../support/top-face.ts';

const rect = (x, y, width, height) => ({ x, y, width, height });
const CAMERA = { walls: rect(960, 540, 960, 540), tray: rect(1632, 560, 288, 230), scale: 1 };
const FELTS = [
  CAMERA,
  { walls: rect(0, 0, 420, 270), tray: rect(0, 10, 170, 110), scale: 1 },
  { walls: rect(0, 720, 1920, 360), tray: rect(580, 800, 760, 170), scale: 1 },
  { walls: rect(0, 0, 170, 110), tray: rect(0, 0, 170, 110), scale: 0.44 },
  { walls: rect(0, 0, 540, 960), tray: rect(378, 0, 162, 500), scale: 1 },
];

const sixes = (count) => Array.from({ length: count }, (_, at) => die((at % 6) + 1));
const upTo = (count) => Array.from({ length: count }, (_, at) => at);

function thrown(dice, felt, { seed = 0, reveal = 1700, slow = false } = {}) {
  const random = seededRandom(`throw ${seed}`);
  const chance = vi.spyOn(Math, 'random').mockImplementation(() => random(0, 1));
  const plan = planThrow(roll(dice, { slow }), reveal);
  chance.mockRestore();
  const resting = plan.tosses.map(({ piece }) => restingOrientation(piece, random));
  return { plan, random, tracks: tracksOf(plan, resting, felt, String(seed)) };
}

const isInside = ({ x, y, radius }, box) =>
  Math.min(x - box.x, y - box.y, box.x + box.width - x, box.y + box.height - y) > radius - 0.001;

/** Between two steps of the recording a die cuts a corner, by less than its bevel. */
const overlap = (one, other) => distance(one, other) < (one.radius + other.radius) * 0.97;

const anyDie = fc
  .tuple(fc.constantFrom(4, 6, 8, 10, 12, 20, 100, 7), fc.nat(), fc.constantFrom(undefined, undefined, 'late', 'still'))
  .map(([sides, face, motion]) => die((face % sides) + 1, sides, { motion }));

function keepsItsPromises(dice, felt, options) {
  const { plan, tracks } = thrown(dice, felt, options);
  const faults = [];
  for (const time of upTo(101).map((step) => (plan.landed * step) / 100)) {
    const seen = tracks.filter((_, at) => time >= plan.tosses[at].start).map((track) => track(time));
    if (!seen.every((each) => isInside(each, felt.walls))) faults.push(`outside at ${time}`);
    if (seen.some((one, at) => seen.slice(at + 1).some((other) => overlap(one, other)))) faults.push(`hit at ${time}`);
    if (seen.some(({ orientation }) => !(Math.abs(Math.hypot(...orientation) - 1) < 0.01))) faults.push('bent');
  }
  plan.tosses.forEach(({ piece, lands }, at) => {
    const rest = tracks[at](lands);
    if (!isInside(rest, felt.tray) || rest.height !== 0) faults.push(`${at} is not in the tray`);
    if (topFace(piece.shape, rest.orientation).number !== piece.top) faults.push(`${at} shows the wrong face`);
    if (distance(rest, tracks[at](Number.POSITIVE_INFINITY)) > 0) faults.push(`${at} moves after it lands`);
  });
  expect(faults).toEqual([]);
}

test('dice stay apart and inside the walls, and rest in the tray on the rolled faces, on time', () => {
  const options = fc.record({ seed: fc.nat(), reveal: fc.constantFrom(40, 600, 1700, 4500), slow: fc.boolean() });
  const handful = fc.array(anyDie, { minLength: 1, maxLength: 12 });
  fc.assert(fc.property(handful, fc.constantFrom(...FELTS), options, keepsItsPromises), { seed: 1, numRuns: 120 });
});

test.each([30, 100])('so does a heap of %i', (count) => {
  for (const felt of FELTS) keepsItsPromises(sixes(count), felt);
});

test('three dice cross the camera, and strike its edges and each other', () => {
  const throws = upTo(40).map((seed) => {
    const { plan, random } = thrown(sixes(3), CAMERA, { seed });
    return record(plan, restingPlaces(3, CAMERA.tray, 1, random), CAMERA, random);
  });
  const striking = (on) => throws.filter(({ strikes }) => strikes.some((strike) => strike.on === on)).length;
  expect(Math.min(striking('die'), striking('wall'))).toBeGreaterThan(34);
  const crossed = throws.flatMap(({ paths }) => paths.map((path) => path.at(-1).x - path[0].x));
  expect(crossed.filter((way) => way > 400).length).toBeGreaterThan(crossed.length * 0.8);
  expect(new Set(crossed).size).toBe(crossed.length);
});

test('a die rolls the way it travels', () => {
  const [track] = thrown(sixes(1), CAMERA).tracks;
  for (const time of [200, 500, 800, 1100]) {
    const [before, after] = [track(time), track(time + 2)];
    const [x, y, z, w] = before.orientation;
    const crown = vec3.transformQuat([], [0, 0, 1], [-x, -y, -z, w]);
    const [across, up] = vec3.transformQuat([], crown, after.orientation);
    expect(vec3.angle([across, -up, 0], [after.x - before.x, after.y - before.y, 0])).toBeLessThan(0.2);
  }
});

test.each([false, true])('a die is on the table at each clack (slow: %s)', (slow) => {
  const { plan, tracks } = thrown(sixes(1), CAMERA, { slow });
  const [toss] = plan.tosses;
  const bounces = BOUNCES.map((share) => toss.start + share * (toss.lands - toss.start));
  expect(clacksOf(toss)).toEqual(expect.arrayContaining(bounces));
  for (const time of clacksOf(toss)) expect(tracks[0](time).height).toBeCloseTo(0);
  expect(tracks[0](bounces[0] + 50).height).toBeGreaterThan(0.1);
});

test('a slow die teeters in its place between two faces before it falls', () => {
  const { plan, tracks } = thrown([die(7, 20)], CAMERA, { slow: true, reveal: 4500 });
  const last = upTo(20).map((step) => tracks[0](plan.landed - step * 47));
  expect(last.filter((each) => distance(each, last[0]) > 0)).toEqual([]);
  expect(new Set(last.map(({ orientation }) => topFace('d20', orientation).number)).size).toBe(2);
});

test('a called House Die comes from where it hung, and the others lie as they fell', () => {
  const dice = [die(4), die(1), die(3, 6, { role: 'house', kept: false, motion: 'late' })];
  const first = thrown(dice, CAMERA).tracks.map((track) => track(1700));
  const draggedFrom = { x: 1700, y: 560, radius: 40 };
  const called = dice.map((was) => ({ ...was, kept: true, motion: was.role === 'house' ? 'dragged' : 'still' }));
  const { tracks } = thrown(called, { ...CAMERA, draggedFrom }, { reveal: 700 });
  expect(tracks.map((track) => track(0))).toMatchObject(
    [first[0], first[1], draggedFrom].map(({ x, y }) => ({ x, y })),
  );
  expect(distance(tracks[2](700), first[2])).toBeCloseTo(0);
});

test('dice are large in any tray', () => {
  for (const { tray } of FELTS) {
    for (const count of [3, 4, 5, 6, 9, 14, 30, 100]) {
      const [{ radius }] = restingPlaces(count, tray, 1, seededRandom('large'));
      expect((count * Math.PI * radius ** 2) / (tray.width * tray.height)).toBeGreaterThan(0.4);
    }
  }
});
