import { describe, expect, test } from 'vitest';
import { faces, horrified, withRita } from './table.ts';

describe('horror', () => {
  test('raises the limit at once, and its dice enter at the next refill', () => {
    const table = withRita('horror Rita 2');
    expect(table.values('Rita')).toMatchObject({ horror: 2, horrorDice: 0 });
    table.gm('scene');
    expect(table.poolOf('Rita')).toBe('horror horror ready ready ready ready');
  });

  test("stops at the pool's maximum, and can fill a damaged pool", () => {
    const table = withRita('hurt Rita 4', ...horrified(9));
    expect([table.values('Rita').horror, table.poolOf('Rita')]).toEqual([
      6,
      'horror horror struck struck struck struck',
    ]);
  });

  test("of the living party drives the dread, and an NPC's does not", () => {
    const table = withRita('add Wendy horror=3', 'foe Ghoul horror=2', 'horror Rita 1');
    expect(table.view('everyone')).toMatchObject({ dread: 0.25, values: { horror: 4 } });
    table.gm('set Wendy status=lost');
    expect(table.values().horror).toBe(1);
  });
});

describe('a horror 1', () => {
  test('is a moment, and prompts a trauma roll of d6 + 1 for each', () => {
    const table = withRita(...horrified(3));
    const roll = table.rita('roll wits 4 horror=3 dice=1,1,1,6');
    expect([roll.moments, roll.rolls.length]).toEqual([['success', 'horror-one'], 1]);
    expect(roll.beats[0].dice.map(({ mark }) => mark)).toEqual([undefined, 'dread', 'dread', 'hit']);
    expect(table.rita('roll dice=1').rolls).toMatchObject([{ total: 3 }]);
  });
});

describe('a reroll', () => {
  const rolled = () => withRita(...horrified(2), 'roll wits 4 horror=2 vs 2 as=Rita dice=1,5,1,2');

  test('takes the misses, spares a horror 1, and costs no dice', () => {
    const table = rolled();
    expect(table.refused('Rita', 'reroll 2 horror=2').message).toContain('A horror 1 is never rerolled');
    const again = table.rita('reroll dice=6,3');
    expect([faces(again), again.rolls[0].outcome, table.values('Rita').pool]).toEqual(['6 5 h1 h3', 'success', 2]);
    expect(again.beats[0].dice.map(({ motion }) => motion)).toEqual([undefined, 'still', 'still', undefined]);
  });

  test('of a secret roll is secret, and is not made from chat', () => {
    const table = withRita('roll wits 1 secret as=Rita dice=1');
    const chat = { role: 'seat', character: table.state.characters[0].id, chat: true };
    expect(table.why('insight', chat)).toBe('secret-in-chat');
    expect(table.rita('reroll').for('everyone').rolls).toEqual([]);
  });
});

describe('a trauma', () => {
  /** Rita has rolled one horror 1, has five dice left, and rolls this total. */
  function traumatised(total, ...lines) {
    const lasting = Math.max(0, total - 7);
    const table = withRita(
      ...horrified(1),
      `set Rita trauma=${lasting}`,
      'roll wits 1 horror=1 as=Rita dice=1',
      ...lines,
    );
    return Object.assign(table, { told: table.rita(`trauma dice=${total - 1 - lasting}`) });
  }

  test.each([
    [2, 'Subtle Strangeness', 5],
    [3, 'Shocked', 4],
    [4, 'Stunned', 0],
    [5, 'Overcome by Horror', 5],
    [7, 'Overcome by Horror', 5],
    [8, 'Mind Undone', 5],
    [10, 'Mind Undone', 5],
    [11, 'Lost Forever', 5],
  ])('of %i is %s', (total, name, pool) => {
    const table = traumatised(total);
    expect(table.told.beats[1]).toMatchObject({ kind: 'card', title: name, moment: 'trauma' });
    expect(table.values('Rita').pool).toBe(pool);
  });

  test('shows the chance of being lost, when there is one', () => {
    const table = withRita(...horrified(1), 'roll wits 1 horror=1 as=Rita dice=1');
    expect(table.preview('Rita', 'trauma').odds).toEqual([]);
    table.gm('set Rita trauma=5');
    expect(table.preview('Rita', 'trauma').odds).toEqual([{ id: 'lost', label: 'Lost Forever', chance: 2 / 6 }]);
  });
});
