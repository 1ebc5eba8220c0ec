import { describe, expect, test } from 'vitest';
import { arkham } from '../../../../engine/games/arkham/index.ts';
import { given } from '../../../support/given.ts';
import { horrified, withRita } from './table.ts';

describe('the cast', () => {
  test('has four ready investigators, each with a weapon and a drawback', () => {
    const { characters } = given(arkham, 'party').state;
    expect(characters.map(({ weapons, drawback, pool }) => weapons.length && drawback.text && pool.length)).toEqual([
      6, 6, 6, 6,
    ]);
  });

  test('answers to first names, several at a time, but not inside a label', () => {
    const table = given(
      arkham,
      'party',
      'hurt Nell Ida 2',
      'ask Nell Amos and Ida resolve',
      'ask Nell wits Lucian is missing',
    );
    expect(table.view().characters.map(({ name, values }) => [values.limit, table.prompts(name).length])).toEqual([
      [4, 2],
      [6, 1],
      [4, 1],
      [6, 0],
    ]);
  });

  test('can change sides, and weapons', () => {
    const table = withRita(
      'foe Clerk neutral',
      'set Clerk side=ally',
      'arm Clerk Cosh skill=melee',
      'arm Clerk cosh damage=2',
    );
    expect(table.state.foes[0]).toMatchObject({ stance: 'ally', weapons: [{ skill: 'melee', damage: 2 }] });
    table.gm('disarm Clerk cosh');
    expect([table.state.foes[0].weapons, table.why('set Clerk insight=1', 'gm')]).toEqual([[], 'unknown-part']);
  });
});

describe.each(['injuries', 'traumas'])('the table of %s', (id) => {
  const { schema } = arkham.content[id];
  const rows = (...ranges) => ranges.map(([min, max], at) => ({ min, max, name: 'ABC'[at] }));
  const fault = (table) => schema.safeParse(table).error?.issues[0].message;

  test.each([
    [rows([1, 2], [4, null]), 'No row covers a result of 3.'],
    [rows([2, null]), 'No row covers a result of 1.'],
    [rows([1, 3], [3, null]), 'A and B both cover a result of 3.'],
    [rows([1, null], [5, null]), 'A and B both cover a result of 5.'],
    [rows([1, 2], [3, 1], [4, null]), 'B ends at 1, before it starts at 3.'],
    [rows([1, 6]), 'No row covers a result above 6.'],
    [[], 'at least one row'],
    [[{ min: 1, max: null, name: ' ' }], 'needs a name'],
    [[{ min: null, max: null, name: 'A' }], 'needs the lowest result'],
    [[{ min: 1, max: null, name: 'A', rule: 'explode' }], 'A rule is'],
  ])('refuses %j', (table, message) => {
    expect(fault(table)).toContain(message);
  });

  test('takes its rows in any order', () => {
    expect(fault(rows([4, null], [1, 3]))).toBeUndefined();
  });
});

describe("the GM's own rows", () => {
  const own = (id, row) => ({ content: { [id]: arkham.content[id].schema.parse([{ min: 1, max: null, ...row }]) } });

  test('decide an injury', () => {
    const table = withRita(
      own('injuries', { name: 'Burned', penalty: 2, skills: 'Melee Combat; WITS' }),
      'injure Rita',
      'injury as=Rita',
    );
    expect(['melee', 'wits', 'lore'].map((skill) => table.rita(`roll ${skill} 1 dice=5`).rolls[0].total)).toEqual([
      0, 0, 1,
    ]);
    expect(table.why('treat 1')).toBe('cannot-heal');
    expect(() => own('injuries', { name: 'Burned', skills: 'strength' })).toThrow('The skills are');
  });

  test('decide a trauma', () => {
    const table = withRita(
      own('traumas', { name: 'Frozen', rule: ' Lose All', worsens: 2 }),
      ...horrified(6),
      'roll wits 1 as=Rita dice=1',
    );
    expect(table.rita('trauma').summary).toContain('Frozen');
    expect(table.values('Rita')).toMatchObject({ pool: 0, trauma: 2 });
  });
});
