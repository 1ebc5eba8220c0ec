import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDice } from '../../../engine/dice/notation.ts';
import { everyThrow, leaningChance, shareOf } from '../../../engine/dice/odds.ts';
import { parsePlainDice } from '../../../engine/dice/plain-dice.ts';
import { chanceOf as plainChanceOf, throwPlainDice } from '../../../engine/dice/plain-throw.ts';
import { chanceToMeet } from '../../../engine/dice/spread.ts';
import { throwDice } from '../../../engine/dice/throw.ts';

const chanceOf = (dice, target) => chanceToMeet(parseDice(dice), { sign: 'vs', target });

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

/** Lists every throw. A face that is always rolled again is left out, since the die is as likely to end on each other one. */
function chanceByListing(dice, faces = [], never = 0) {
  const more = {};
  let at = 0;
  try {
    const roll = (sides) => {
      more.sides = sides;
      if (at === faces.length) throw more;
      return faces[at++];
    };
    return throwPlainDice(dice, roll).outcome === 'success' ? 1 : 0;
  } catch (thrown) {
    if (thrown !== more) throw thrown;
    const next = Array.from({ length: more.sides }, (_, face) => face + 1).filter((face) => face !== never);
    return next.reduce((sum, face) => sum + chanceByListing(dice, [...faces, face], never), 0) / next.length;
  }
}

test.each([
  'd20+1',
  'd8+2 adv',
  'd8 dis',
  '9-d6 adv',
  'd6ro1 adv',
  'd6r1 dis',
  '3d4ro2',
  '3d4r1',
  '3d4r4kh2',
  '3d4ro1kl2',
  '4d4>=3',
  '3d4r1<3',
  '4d4dl1>2',
  '3d4ro1>=3',
  '2d6 count <= 2',
  'd66/5',
  'd666/50',
])('the odds of %s are those of listing every throw, for each comparison', (sum) => {
  for (const goal of ['vs', '>=', '>', '<=', '<'].flatMap((sign) => [1, 2, 4, 7].map((n) => `${sign} ${n}`))) {
    const dice = parsePlainDice(`${sum} ${goal}`);
    expect(plainChanceOf(dice), goal).toBeCloseTo(chanceByListing(dice, [], Number(/r(\d)/.exec(sum)?.[1])), 12);
  }
});

test('a face that is always rolled again is impossible, and a large count has odds', () => {
  const chance = (typed) => plainChanceOf(parsePlainDice(typed));
  expect([chance('2d6r1 < 4'), chance('2d6r1 >= 4'), chance('3d6r6kh1 >= 6')]).toEqual([0, 1, 0]);
  expect(chance('99d1000>500 vs 50')).toBeCloseTo(0.5, 12);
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
