import { vec3 } from 'gl-matrix';
import { describe, expect, test } from 'vitest';
import { bevelled } from '../../overlay/dice/bevel.ts';
import { BOUNCES, flightTo, restingOrientation } from '../../overlay/dice/flight.ts';
import { piecesOf } from '../../overlay/dice/pieces.ts';
import { SHAPES, solidOf } from '../../overlay/dice/solids.ts';
import { planThrow } from '../../overlay/dice/throw-plan.ts';
import { restingPlaces, trayFor } from '../../overlay/dice/tray.ts';
import { seededRandom } from '../../overlay/draw/random.ts';
import { die, roll } from '../support/overlay-samples.ts';
import { topFace } from '../support/top-face.ts';

const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
const random = seededRandom('tests');
const flightOf = (piece) => flightTo(restingOrientation(piece, random), { x: -600, y: 120 }, random);

/** What someone looking at the landed pieces would read on them. */
function read(thrown) {
  return piecesOf(thrown).map((piece) => {
    const { orientation, ...where } = flightOf(piece)(1);
    const { number, flatness, uprightness } = topFace(piece.shape, orientation);
    expect(Math.hypot(where.x, where.y, where.height)).toBe(0);
    expect(flatness).toBeCloseTo(1, 4);
    expect(uprightness).toBeGreaterThan(Math.cos(Math.PI / 10));
    return piece.reads(number);
  });
}

describe('a die lands flat and upright, with the rolled face on top', () => {
  test.each([4, 6, 8, 10, 12, 20])('every face of a d%i', (sides) => {
    for (const value of upTo(sides)) for (const _ of upTo(5)) expect(read(die(value, sides))).toEqual([String(value)]);
    expect(piecesOf(die(1, sides))[0].shape).toBe(`d${sides}`);
  });

  test('every value of a percentile die, as tens and units', () => {
    for (const value of upTo(99)) {
      const [tens, units] = String(value).padStart(2, '0');
      expect(read(die(value, 100))).toEqual([`${tens}0`, units]);
    }
    expect(read(die(100, 100))).toEqual(['00', '0']);
  });

  test.each([2, 3, 7, 66, 1000])('a d%i, as a numbered token', (sides) => {
    for (const value of [1, sides]) expect(read(die(value, sides))).toEqual([String(value)]);
  });
});

describe.each(SHAPES.filter((shape) => shape !== 'token'))('a %s', (shape) => {
  const { faces, vertices, lean } = solidOf(shape);
  const sides = Number(shape.slice(1));

  test('has each number once, and opposite faces that add up as on a real one', () => {
    expect(faces.map(({ number }) => number).sort((one, other) => one - other)).toEqual(upTo(sides));
    for (const face of shape === 'd4' ? [] : faces) {
      const opposite = faces.find(({ normal }) => vec3.dot(normal, face.normal) < -0.999);
      expect(face.number + opposite.number).toBe(sides + 1);
    }
  });

  test('has a bevel on every edge and corner', () => {
    const edges = vertices.length + sides - 2;
    expect(bevelled(solidOf(shape)).facets).toHaveLength(sides + edges + vertices.length);
  });

  test('shows the camera more of its top face than of any other', () => {
    for (const value of upTo(sides)) {
      const orientation = restingOrientation(piecesOf(die(value, sides))[0], random);
      const facing = ({ normal }) =>
        vec3.dot(vec3.transformQuat([], normal, orientation), [0, -Math.sin(lean), Math.cos(lean)]);
      expect([...faces].sort((one, other) => facing(other) - facing(one))[0].number).toBe(value);
    }
  });
});

test('no two throws are alike, and each bounces lower than before', () => {
  const flights = upTo(50).map(() => flightOf(piecesOf(die(3))[0]));
  expect(new Set(flights.map((flight) => String(flight(0.4).orientation))).size).toBe(50);
  for (const flight of flights) {
    for (const share of BOUNCES) expect(flight(share).height).toBeCloseTo(0);
    const peaks = [0, 1, 2].map((hop) => flight((BOUNCES[hop] + BOUNCES[hop + 1]) / 2).height);
    expect(peaks).toEqual([...peaks].sort().reverse());
    expect(peaks[2]).toBeGreaterThan(0);
  }
});

test('any number of pieces come to rest apart, and inside the tray', () => {
  for (const count of upTo(200)) {
    const tray = trayFor(count);
    const berths = restingPlaces(count, 1, tray, random);
    const outside = berths.filter(
      ({ x, y, radius }) => Math.abs(x) + radius > tray.width / 2 || Math.abs(y) + radius > tray.height / 2,
    );
    const touching = berths.filter((one, place) =>
      berths.slice(place + 1).some((other) => Math.hypot(one.x - other.x, one.y - other.y) < one.radius * 2.15),
    );
    expect([berths.length, outside, touching]).toEqual([count, [], []]);
  }
});

test.each([1700, 600, 40])('in %i ms the House Die lands last, and the sum follows it', (reveal) => {
  const plan = planThrow(roll([die(4), die(1), die(3, 6, { role: 'house', motion: 'late' })]), reveal);
  const [first, second, house] = plan.tosses.map(({ lands }) => lands);
  expect(house).toBeGreaterThan(Math.max(first, second));
  expect(plan.counts).toBeGreaterThanOrEqual(house);
  expect(plan.counts).toBeLessThan(reveal);
});

test('marked dice light one by one, between the landing and the count', () => {
  const dice = [die(5, 6, { mark: 'hit' }), die(6, 6, { mark: 'hit' }), die(1, 6, { mark: 'dread' })];
  const { tosses, landed, counts } = planThrow(roll(dice), 1700 + 3 * 160);
  expect([...tosses.map(({ lights }) => lights), counts].map((time) => Math.round(time - landed))).toEqual([
    0, 160, 320, 480,
  ]);
});
