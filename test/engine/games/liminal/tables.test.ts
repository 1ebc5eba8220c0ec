import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { diceGroupsOf, parseDice } from '../../../../engine/dice/notation.ts';
import { everyThrow } from '../../../../engine/dice/odds.ts';
import { throwDice } from '../../../../engine/dice/throw.ts';
import {
  BESTIARY,
  CREATION,
  EQUIPMENT,
  FALLOUTS,
  listingOf,
  MAGIC,
  RELICS,
  WARDEN,
} from '../../../../engine/games/liminal/common/tables.ts';
import { spellName } from '../../../../engine/games/liminal/magic/spells.ts';
import { carried, withAda } from './table.ts';

const { phones, weapons, bonus, backgrounds, encounters, traits, gear, mementos } = CREATION;
const { fate, reactions } = WARDEN;

test.each(Object.entries({ phones, weapons, bonus, fate, reactions }))(
  'the %s table covers its dice, with no gap or overlap',
  (_, { dice, rows }) => {
    const expression = parseDice(dice);
    const sides = diceGroupsOf(expression).flatMap(({ count, sides }) => Array(count).fill(sides));
    const totals = [...new Set(everyThrow(sides, (roll) => throwDice(expression, roll).total))].sort((a, b) => a - b);
    expect(rows.flatMap(({ from, to }) => Array.from({ length: to - from + 1 }, (_, at) => from + at))).toEqual(totals);
  },
);

test.each([
  ['backgrounds', 20, backgrounds],
  ['encounters', 10, encounters],
  ['gear', 20, gear],
  ['mementos', 10, mementos],
  ['mutations', 20, MAGIC.mutations],
  ['omens', 20, MAGIC.omens],
  ['fallouts', 20, FALLOUTS.map(({ title }) => title)],
  ...Object.entries(traits).map(([name, list]) => [name, 10, list]),
  ...WARDEN.sparks.flat().map((list, at) => [`spark column ${at + 1}`, 20, list]),
  ...Object.entries(MAGIC.words).map(([name, blocks]) => [name, 36, blocks.flat()]),
])('%s has a different entry for each of %i results', (_, faces, list) => {
  expect(list).toHaveLength(faces);
  expect(new Set(list.filter(Boolean)).size).toBe(faces);
});

test('every throw of six d6 names a spell of two words or more, by twelve formulas', () => {
  const names = everyThrow([6, 6, 6, 6, 6, 6], spellName);
  expect(names.filter((name) => !/^\w+( \w+)+$/.test(name))).toEqual([]);
  expect(new Set(MAGIC.formulas.flat().map(String)).size).toBe(12);
});

test('the tables are whole', () => {
  expect(FALLOUTS.map(({ number }) => number)).toEqual(Array.from({ length: 20 }, (_, at) => at + 1));
  expect([Object.keys(traits).length, WARDEN.sparks.length, BESTIARY.length, RELICS.length]).toEqual([9, 4, 14, 7]);
  expect([...gear, ...weapons.rows.flatMap(({ result }) => result)].filter((name) => !listingOf(name))).toEqual([]);
});

test('the starting weapon is as printed, with 15 to 17 a hand weapon or pistol too', () => {
  expect(weapons.rows.map(({ from, to, result }) => [from, to, result[0]])).toEqual([
    [1, 1, 'Armored vest'],
    [2, 5, 'Improvised weapon'],
    [6, 17, 'Pistol'],
    [18, 19, 'Rifle'],
    [20, 20, undefined],
  ]);
});

test('everything listed can be picked up by its name, without quotes', () => {
  const table = withAda();
  for (const { name } of [...EQUIPMENT, ...RELICS]) {
    table.gm(`take ${name.toLowerCase()} as=Ada`);
    expect(carried(table)).toEqual([name]);
    table.as('Ada', `drop ${name}`);
  }
});

test('each data file carries the credit and the licence', () => {
  const folder = new URL('../../../../engine/games/liminal/data/', import.meta.url);
  const files = readdirSync(folder);
  expect(files).not.toEqual([]);
  for (const file of files) {
    const { credit, licence, changes } = JSON.parse(readFileSync(new URL(file, folder), 'utf8'));
    expect(`${credit} ${licence}`, file).toMatch(/Goblin Archives.*CC BY-SA 4\.0/);
    expect(changes, file).toBeTruthy();
  }
});

test.each([
  ['fate dice=3', 'Bad'],
  ['fate dice=4', 'Mixed'],
  ['fate dice=6', 'Good'],
  ['reaction dice=1,1', 'Hostile'],
  ['reaction dice=2,3', 'Wary'],
  ['reaction dice=4,4', 'Curious'],
  ['reaction dice=5,6', 'Kind'],
  ['reaction dice=6,6', 'Helpful'],
  ['spark 1 dice=4,1', 'Bone Swarm'],
  ['spark 4 dice=18,5', 'Predatory Memory'],
])('%s gives %s', (text, verdict) => {
  expect(withAda().gm(text).beats).toMatchObject([{ kind: 'roll', verdict }]);
});
