import { describe, expect, test } from 'vitest';
import { arkham } from '../../../engine/games/arkham/index.ts';
import { descent } from '../../../engine/games/descent/index.ts';
import { house } from '../../../engine/games/house/index.ts';
import { liminal } from '../../../engine/games/liminal/index.ts';
import { given } from '../../support/given.ts';

const foeOf = (table, audience = 'everyone') => table.view(audience).foes[0];
const aired = (table) => table.view('everyone');

describe.each([
  { game: house, setUp: ['add Ada', 'foe Thing rating=5', 'reveal Thing', 'wound Thing 4'], number: 'rating' },
  { game: liminal, setUp: ['add Ada', 'foe Thing hp=7', 'reveal Thing', 'hurt Thing 2'], number: 'hp' },
  { game: arkham, setUp: ['add Ada', 'foe Thing armor=1', 'reveal Thing', 'hurt Thing 2'], number: 'armor' },
])('a revealed foe in $game.id', ({ game, setUp, number }) => {
  test('shows a word for how hurt it is, and its numbers only while the GM shows them', () => {
    const table = given(game, ...setUp);
    for (const audience of ['everyone', 'Ada']) {
      expect(foeOf(table, audience)).toMatchObject({ onStream: true, wounded: true, health: { text: 'Hurt' } });
      expect(foeOf(table, audience).values).not.toHaveProperty(number);
      expect(JSON.stringify(foeOf(table, audience))).not.toMatch(/"meter"|Rating|Armour/);
    }
    expect(foeOf(table, 'gm').values).toHaveProperty(number);
    table.gm('numbers Thing');
    expect(foeOf(table).values).toHaveProperty(number);
    table.gm('numbers all off');
    expect(foeOf(table).values).not.toHaveProperty(number);
  });

  test('shows its numbers by a table setting', () => {
    expect(foeOf(given(game, { settings: { showFoesNumbers: true } }, ...setUp)).values).toHaveProperty(number);
  });
});

test("a monster's hit points follow the same switch", () => {
  const table = given(descent, 'party', 'foe Werewolf');
  expect(foeOf(table)).toMatchObject({ health: { text: 'Unhurt' } });
  expect(foeOf(table).values).not.toHaveProperty('torso');
  table.gm('numbers Werewolf');
  expect(foeOf(table).values).toHaveProperty('torso');
});

test('a foe that is not on stream shows neither its numbers nor how hurt it is', () => {
  const table = given(house, 'add Ada', 'foe Thing rating=5', 'wound Thing 4');
  expect(table.refused('gm', 'numbers Thing').code).toBe('not-revealed');
  expect([foeOf(table).health, foeOf(table).wounded]).toEqual([undefined, undefined]);
});

describe('Doom', () => {
  test("lights a window each, and takes each camera by that character's own", () => {
    const table = given(house, 'add Ada', 'add Bo', 'set Ada doom=6', 'act');
    expect(aired(table).board).toContainEqual(expect.objectContaining({ look: 'windows', value: 6, max: 11 }));
    expect(aired(table).characters.map(({ dread }) => dread)).toEqual([6 / 7, 0]);
    table.gm('set Bo doom=8');
    expect(aired(table).board).toContainEqual(expect.objectContaining({ look: 'windows', value: 14, max: 14 }));
  });

  test.each([
    [house, 'set Ada doom=6', 'set Ada status=dead'],
    [arkham, 'horror Ada 4', 'set Ada status=dead'],
    [liminal, 'set Ada ctrl=2', 'set Ada str=0'],
  ])('and its like are never lightened by a death (%#)', (game, dreadful, death) => {
    const table = given(game, 'add Ada', 'add Bo', dreadful);
    const dreads = () => [aired(table).dread, aired(table).characters[0].dread];
    const before = dreads();
    table.gm(death);
    expect(aired(table).characters[0].condition).toBe('gone');
    expect(Math.min(...before)).toBeGreaterThan(0);
    expect(dreads()).toEqual(before);
  });
});

test('the House Die hangs by a tempted player until they choose, unless the roll was secret', () => {
  const table = given(house, 'add Ada rating=3', 'roll as=Ada vs 3 dice=4,1,3');
  expect(aired(table).characters[0].temptation).toEqual({
    die: 3,
    offer: 'Take the black 3 and succeed, for one Doom?',
  });
  table.gm('accept as=Ada');
  expect(aired(table).characters[0].temptation).toBeUndefined();
  table.gm('roll as=Ada vs 3 secret dice=4,1,3');
  expect(table.view('Ada').prompts).toHaveLength(1);
  expect(aired(table).characters[0].temptation).toBeUndefined();
});

test.each([
  [house, ['add Ada rating=3', 'wound Ada 3', 'wound Ada 3'], 'roll as=Ada dice=6,6,6,1', 'roll as=Ada vs 3'],
  [arkham, ['add Ada', 'injure Ada'], 'injury as=Ada dice=1', 'roll as=Ada wits 1 dice=6'],
  [liminal, ['add Ada hp=1 str=12', 'hurt Ada 3'], 'save as=Ada dice=2', 'save str as=Ada dice=2'],
])('a roll for a life or a mind is slow, and an ordinary one is not (%#)', (game, setUp, fateful, ordinary) => {
  const table = given(game, ...setUp);
  const isSlow = (text) => table.gm(text).beats.find(({ kind }) => kind === 'roll').slow;
  expect([isSlow(fateful), isSlow(ordinary)]).toEqual([true, undefined]);
});
