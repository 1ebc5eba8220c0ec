import { describe, expect, test } from 'vitest';
import { everyThrow, shareOf } from '../../../../engine/dice/odds.ts';
import { bringsTrauma, isHit, oddsOf, rollDice } from '../../../../engine/games/arkham/actions/dice.ts';
import { SKILLS } from '../../../../engine/games/arkham/stats.ts';
import { horrified, withRita } from './table.ts';

describe('a complex action', () => {
  test('counts each die that meets the skill, and takes its dice from the pool', () => {
    const table = withRita();
    expect(table.values('Rita')).toMatchObject({ pool: 6, limit: 6, horror: 0, insight: 2 });
    const roll = table.rita('roll agility 3 dice=3,4,6');
    expect(roll.rolls).toMatchObject([{ total: 2, target: 1, outcome: 'success' }]);
    expect(roll.beats[0].dice.map(({ mark }) => mark)).toEqual([undefined, 'hit', 'hit']);
    expect(roll.summary).toBe('Rita rolls Agility 4+: 2 successes.');
    expect(table.poolOf('Rita')).toBe('ready ready ready spent spent spent');
  });

  test.each(SKILLS)('uses the value of %s', (skill) => {
    const table = withRita(`set Rita ${skill}=2`);
    expect(table.rita(`roll ${skill} 2 dice=1,2`).rolls[0].total).toBe(1);
  });
});

test('a simple action spends one die, and rolls none', () => {
  const table = withRita(...horrified(1));
  expect(table.rita('act open the door')).toMatchObject({ rolls: [], summary: 'Rita spends a die: open the door.' });
  table.rita('act horror=1');
  expect(table.poolOf('Rita')).toBe('spent ready ready ready ready spent');
});

test.each([
  ['roll agility 7', 409, 'Rita has 6 dice in the pool, not 7.'],
  ['roll agility 3 horror=3', 409, 'Rita has 2 horror dice in the pool, not 3.'],
  ['roll agility 5 horror=0', 409, 'Rita has 4 ordinary dice in the pool, not 5.'],
  ['roll agility 1 horror=2', 400, 'so 2 is too many'],
  ['roll agility 0', 400, 'from 1'],
  ['roll agility', 400, 'How many dice? Rita has 6.'],
  ['roll agilty 2', 400, 'Did you mean agility?'],
  ['roll climb the wall', 400, 'With which skill?'],
  ['roll agility 2 advantage dice=4,4', 400, 'This takes 3 dice'],
  ['hurt Rita 1', 403, 'Only the GM'],
])('"%s" is refused, and changes nothing', (text, status, reason) => {
  const table = withRita(...horrified(2));
  const before = table.state;
  expect(table.refused('Rita', text)).toMatchObject({ status, message: expect.stringContaining(reason) });
  expect(table.state).toBe(before);
});

describe('the odds', () => {
  test('are those of success and of trauma', () => {
    const { odds } = withRita(...horrified(2)).preview('Rita', 'roll agility 3 horror=2');
    expect(odds).toMatchObject([
      { id: 'success', chance: 7 / 8 },
      { id: 'trauma', chance: expect.closeTo(11 / 36, 12) },
    ]);
  });

  const edges = [false, true].flatMap((advantage) =>
    [false, true].map((disadvantage) => ({ advantage, disadvantage })),
  );

  test.each(edges)('agree with every throw of a small hand: %o', (edge) => {
    for (const [ordinary, horror] of [
      [1, 0],
      [0, 1],
      [1, 1],
      [0, 3],
      [2, 1],
    ]) {
      const hand = { ordinary, horror, ...edge };
      const throws = everyThrow(Array(ordinary + horror + edge.advantage + edge.disadvantage).fill(6), (roll) =>
        rollDice(hand, roll),
      );
      for (const [face, difficulty, droppedHorrorCounts] of [
        [2, 3, true],
        [4, 2, false],
        [6, 1, false],
      ]) {
        const rules = { settings: { droppedHorrorCounts } };
        const [success, trauma] = oddsOf(hand, face, difficulty, rules);
        expect(success.chance).toBeCloseTo(
          shareOf(throws, (dice) => dice.filter((die) => isHit(die, face)).length >= difficulty),
          12,
        );
        expect(trauma.chance).toBeCloseTo(
          shareOf(throws, (dice) => dice.some((die) => bringsTrauma(die, rules))),
          12,
        );
      }
    }
  });
});
