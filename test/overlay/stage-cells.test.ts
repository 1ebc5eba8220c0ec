import fc from 'fast-check';
import { expect, test } from 'vitest';
import { divide, overlaps, setAside } from '../../overlay/stage/cells.ts';
import { layOutRoll } from '../../overlay/stage/roll-layout.ts';

const length = fc.integer({ min: 150, max: 1200 });
const cells = fc
  .record({ x: fc.nat(900), y: fc.nat(900), width: length, height: length })
  .map((area) => ({ area, scale: 1 }));

function expectApartInside(rects, area) {
  for (const [at, rect] of rects.entries()) {
    const margins = [
      rect.x - area.x,
      rect.y - area.y,
      area.x + area.width - rect.x - rect.width,
      area.y + area.height - rect.y - rect.height,
    ];
    expect(Math.min(...margins, rect.width, rect.height)).toBeGreaterThan(-0.001);
    expect(rects.slice(at + 1).filter((other) => overlaps(rect, other))).toEqual([]);
  }
}

test('rolls and House Dice that share an area stay inside it, and clear of each other', () => {
  const sharing = fc.property(cells, fc.integer({ min: 1, max: 12 }), fc.nat(4), (cell, rolls, houseDice) => {
    const { corners, rest } = setAside(cell, houseDice);
    const areas = divide(rest, rolls).map(({ area }) => area);
    expect([corners.length, areas.length]).toEqual([houseDice, rolls]);
    expectApartInside([...corners, ...areas], cell.area);
  });
  fc.assert(sharing, { seed: 1 });
});

test('however many dice are thrown, they and the words both get room in their cell', () => {
  const laying = fc.property(cells, fc.integer({ min: 1, max: 200 }), (cell, pieces) => {
    const { picture, words } = layOutRoll(cell, pieces, 'forces the cellar door');
    expectApartInside([picture, words], cell.area);
    expect(Math.min(picture.width, picture.height, words.width, words.height)).toBeGreaterThan(40);
  });
  fc.assert(laying, { seed: 1 });
});
