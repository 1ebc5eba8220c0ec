import fc from 'fast-check';
import { expect, test } from 'vitest';
import { atSize, inBox } from '../../../controller/pages/gm/canvas/part-size.ts';
import { dragged, nudged, SMALLEST } from '../../../controller/pages/gm/canvas/snapping.ts';

const WHOLE = { x: 'whole', y: 'whole' };
const between = (min, max) => fc.double({ min, max, noNaN: true });
const rects = fc.record({
  x: between(0, 0.5),
  y: between(0, 0.5),
  width: between(0.05, 0.5),
  height: between(0.05, 0.5),
});
const holds = fc.constantFrom('whole', 'start', 'end', null);

test('a dragged box stays on the canvas and keeps some size, and a moved one keeps all of it', () => {
  const [grips, pulls] = [fc.record({ x: holds, y: holds }), fc.record({ x: between(-2, 2), y: between(-2, 2) })];
  const property = fc.property(rects, grips, pulls, fc.array(rects), (before, grip, by, others) => {
    const { x, y, width, height } = dragged(before, grip, by, others, { x: 0.01, y: 0.01 }).rect;
    expect(Math.min(x, y, 1 - x - width, 1 - y - height, width - SMALLEST, height - SMALLEST)).toBeGreaterThan(-1e-9);
    if (grip.x === 'whole') expect(width).toBeCloseTo(before.width, 9);
  });
  fc.assert(property, { seed: 1 });
});

test('a key stops a box at its neighbour, and the next press goes on', () => {
  const neighbour = { x: 0.304, y: 0.6, width: 0.3, height: 0.3 };
  const press = (rect) => nudged(rect, WHOLE, { x: 0.01, y: 0 }, [neighbour]).rect;
  const first = press({ x: 0.1, y: 0.1, width: 0.2, height: 0.2 });
  expect([first.x, first.y, press(first).x]).toEqual([0.104, 0.1, 0.114].map((at) => expect.closeTo(at, 9)));
});

test("a part's size follows a corner of its box but not an edge, and its box follows its size", () => {
  const box = { x: 0.75, y: 0.25, width: 0.25, height: 0.25 };
  const sizeIn = (width, height) => inBox({ size: 1 }, box, { x: 0, y: 0, width, height }).size;
  expect([sizeIn(0.4, 0.375), sizeIn(0.5, 0.25), sizeIn(0.1, 0.25), sizeIn(0.2, 0.1), sizeIn(1, 1)]).toEqual([
    1.5, 1, 1, 0.8, 2,
  ]);
  expect(atSize({ size: 1, box }, 2)).toEqual({ size: 2, box: { x: 0.5, y: 0.125, width: 0.5, height: 0.5 } });
});
