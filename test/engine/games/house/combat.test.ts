import { describe, expect, test } from 'vitest';
import { house } from '../../../../engine/games/house/index.ts';
import { given } from '../../../support/given.ts';

describe('attack and defence', () => {
  const TACHA = 'add Tacha rating=2 attack=4 defense=3 resist=3 armor=1 mind-defense=5 mind-resist=6';

  test('one roll is held against each target, and one damage die against all that are hit', () => {
    const table = given(house, TACHA, 'foe Rat rating=2', 'foe Hound rating=4', 'foe Wight rating=7');
    expect(table.gm('attack Rat Hound Wight as=Tacha dice=4,3,1').beats[0].verdict).toBe('Hits 2 of 3');
    table.gm('roll as=Tacha dice=2');
    expect(['Rat', 'Hound', 'Wight'].map((name) => table.values(name).wounds)).toEqual([[4], [2], []]);
  });

  test('a call before the damage may hit more of them', () => {
    const table = given(
      house,
      TACHA,
      'foe Rat rating=2',
      'foe Wight rating=5',
      'attack all as=Tacha dice=4,3,1',
      'call as=Tacha',
    );
    expect(table.prompts('Tacha')).toMatchObject([{ title: 'Wound Rat and Wight' }]);
  });
});

test('in a fight each character is ticked once they have acted, and nothing is enforced', () => {
  const table = given(
    house,
    'party',
    'round',
    'attack vs 9 as=Tacha',
    'attack vs 9 as=Tacha',
    'defend vs 1 as=Arduk',
    'tick Stevin',
  );
  const ticks = () => table.view('everyone').characters.map(({ turn }) => turn);
  expect(ticks()).toEqual(['done', undefined, 'done']);
  table.gm('round');
  expect([ticks(), table.values().round]).toEqual([[undefined, undefined, undefined], 2]);
});
