import { expect, test } from 'vitest';
import { house } from '../../../engine/games/house/index.ts';
import { materialOf } from '../../../engine/screen/dice-sets.ts';
import { given } from '../../support/given.ts';

const setAfter = (...picks) => {
  const table = given(house, 'add Wren');
  for (const pick of picks) table.as('Wren', `sheet ${pick}`);
  const { material, colour, numerals } = table.as('Wren', 'roll d6').beats[0];
  return [material, colour, numerals];
};

test.each([
  [['material=Marble colour=#1B6B50 numerals=gold'], ['marble', '#1b6b50', '#ffd700']],
  [['material=iron color=1b6b50 pips=#fff'], ['iron', '#1b6b50', '#ffffff']],
  [['material="blood resin"'], ['resin', undefined, undefined]],
  [
    ['material=wood', 'colour=teal'],
    ['wood', '#5cc9bd', undefined],
  ],
  [
    ['colour=navy numerals=rose', 'material=glass'],
    ['glass', undefined, undefined],
  ],
  [
    ['material=glass colour="dark red" numerals=rose', 'numerals=natural'],
    ['glass', '#8b0000', undefined],
  ],
])('a roll carries the set that %j picks', (picks, set) => {
  expect(setAfter(...picks)).toEqual(set);
});

test.each(['colour=tael', 'colour=#12', 'colour=transparent', 'numerals=#11223344', 'material=cheese'])(
  '%s is refused',
  (pick) => {
    expect(given(house, 'add Wren').refused('Wren', `sheet ${pick}`).code).toBe('bad-choice');
  },
);

test('everyone at a full table starts with other dice', () => {
  const newcomers = [...'ABCDEFGHI'].map((letter) => `add ${letter}ne`);
  const { characters } = given(house, 'party', ...newcomers).state;
  expect(new Set(characters.map(({ sheet }) => materialOf(sheet))).size).toBe(12);
});

test('a sheet or a roll that has only a colour gets the material that suits it', () => {
  const sets = [{ colour: 'teal' }, { colour: '#b3263a' }, { colour: '#123456' }, {}];
  expect(sets.map(materialOf)).toEqual(['marble', 'resin', 'bone', 'bone']);
});

test('a temptation shows the dice that were thrown', () => {
  const table = given(house, 'add Wren rating=2', 'sheet as=Wren material=iron colour=#123456 numerals=rose');
  table.gm('roll as=Wren vs 3 dice=4,2,5');
  const set = { material: 'iron', colour: '#123456', numerals: '#eda3b4' };
  expect(table.view('Wren').prompts[0].roll).toMatchObject(set);
});
