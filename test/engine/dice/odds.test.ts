import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDice } from '../../../engine/dice/notation.ts';
import { everyThrow, leaningChance, shareOf } from '../../../engine/dice/odds.ts';
import { chanceToMeet } from '../../../engine/dice/spread.ts';
import { throwDice } from '../../../engine/dice/throw.ts';

const chanceOf = (dice, target) => chanceToMeet(parseDice(dice), target);

test('the odds of plain dice are those of listing every throw', () => {
  const roll = fc.record({
    count: fc.integer({ min: 3, max: 4 }),
    sides: fc.integer({ min: 1, max: 6 }),
    pick: fc.constantFrom('', 'kh1', 'kh3', 'kl1', 'kl2', 'dl1', 'dh2'),
    rest: fc.constantFrom('+d4', '-d4', '*d4', '/d4'),
    target: fc.integer({ min: -2, max: 22 }),
  });
  fc.assert(
    fc.property(roll, ({ count, sides, pick, rest, target }) => {
      const dice = `${count}d${sides}${pick}${rest}`;
      const totals = everyThrow([...Array(count).fill(sides), 4], (roll) => throwDice(parseDice(dice), roll).total);
      expect(chanceOf(dice, target)).toBeCloseTo(
        shareOf(totals, (total) => total >= target),
        12,
      );
    }),
    { seed: 1, numRuns: 150 },
  );
});

test.each([
  ['100d6', 350, 0.5116613],
  ['4d6kh3', 15, 300 / 1296],
  ['2d100kh1', 50, 1 - 0.49 ** 2],
  ['d100+d100', 100, 0.5149],
])('%s against %i is cheap enough to have odds', (dice, target, chance) => {
  expect(chanceOf(dice, target)).toBeCloseTo(chance, 6);
});

test.each(['d630*1000+d630', 'd138*1000+d138', '100d1000', '100d6kh50', '3d1000kh2'])(
  '%s is too dear for odds',
  (dice) => {
    expect(chanceOf(dice, 500)).toBeUndefined();
  },
);

test('only what is certain, or impossible, has odds that say so', () => {
  expect([chanceOf('100d6', 100), chanceOf('100d6', 601)]).toEqual([1, 0]);
  expect(chanceOf('100d6', 101)).toBeLessThan(1);
  expect(chanceOf('100d2kh99', 198)).toBeGreaterThan(0);
});

test.each([-1, 0, 1])('the odds of a die with a lean of %i are those of listing every throw', (lean) => {
  const kept = everyThrow([20, 20], (roll) => (lean ? (lean > 0 ? Math.max : Math.min)(roll(20), roll(20)) : roll(20)));
  for (let target = 0; target <= 20; target++) {
    const passes = (face) => face <= target;
    expect(leaningChance(20, lean, passes)).toBe(shareOf(kept, passes));
  }
});
