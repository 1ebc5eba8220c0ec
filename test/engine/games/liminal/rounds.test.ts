import { describe, expect, test } from 'vitest';
import { sheetOf, sidesIn, waiting, withAda } from './table.ts';

/** In the second round of a fight, when the opening saves are behind them. */
const fighting = (...lines) => withAda('take Pistol as=Ada', 'take Rifle as=Ben', ...lines, 'round', 'round');
const cultists = (table, ...faces) =>
  faces.map((face, at) => table.gm(`attack Ada as="Cultist ${at + 1}" dice=${face}`));

describe('several attackers in one round', () => {
  test('they call for one critical save, and are one wound in the recap', () => {
    const table = fighting('foe Cultist count=2');
    const wounds = cultists(table, 5, 6).map(({ beats }) => beats.find(({ moment }) => moment === 'wound').counts);
    expect([waiting(table), wounds]).toEqual([['critical-damage'], [undefined, {}]]);
    expect(table.as('Ada', 'roll dice=3').rolls[0].target).toBe(10);
  });
});

describe('an action', () => {
  const opening = () =>
    withAda('foe Brute hp=30', 'take Stims as=Ada', 'scroll Ada', 'set Ben status=dying', 'add Cleo', 'round');

  test.each(['attack', 'cast Brute', 'use Stims', 'aid Ben', 'retreat'])('"%s" waits for the opening save', (text) => {
    const table = opening();
    expect(table.refused('Ada', text).code).toBe('save-first');
    expect(table.refused('gm', `${text} as=Ada`).code).toBe('save-first');
    table.as('Ada', 'roll dice=1');
    table.as('Ada', text);
  });
});

test.each([[['retreat as=Ada dice=1']], [['take Stone of Behrit as=Ada', 'hurt Ada 5', 'roll as=Ada dice=20']]])(
  'whoever has got away is out of reach of a blast: %j',
  (lines) => {
    const table = fighting('foe Mob detachment');
    for (const text of lines) table.gm(text);
    expect(sidesIn(table.gm('attack all as=Mob dice=1'))).toEqual([[12]]);
    expect([sheetOf(table).stance, table.values('Ben').hp]).toEqual(['escaped', 4]);
  },
);

test("getting away takes the round's action, so rejoining waits for the next", () => {
  const table = fighting('foe Brute hp=30');
  table.as('Ada', 'retreat dice=1');
  expect(table.refused('Ada', 'attack Brute').code).toBe('has-acted');
  table.gm('round');
  table.as('Ada', 'attack Brute');
  expect(sheetOf(table).stance).toBe('acted');
});
