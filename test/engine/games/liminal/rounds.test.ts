import { describe, expect, test } from 'vitest';
import { sheetOf, sidesIn, waiting, withAda } from './table.ts';

/** In the second round of a fight, when the opening saves are behind them. */
const fighting = (...lines) => withAda('take Pistol as=Ada', 'take Rifle as=Ben', ...lines, 'round', 'round');
const cultists = (table, ...faces) =>
  faces.map((face, at) => table.gm(`attack Ada as="Cultist ${at + 1}" dice=${face}`));

describe('several attackers in one round', () => {
  test.each([
    [3, 4, 0, 26],
    [4, 3, 0, 26],
    [3, 4, 1, 27],
    [1, 4, 2, 28],
    [4, 4, 0, 26],
  ])('a %i and a %i against armour %i leave %i of 30 HP', (first, second, armor, hp) => {
    const table = fighting(`foe Brute hp=30 armor=${armor}`);
    table.as('Ada', `attack dice=${first}`);
    const later = table.as('Ben', `attack dice=${second}`);
    expect([table.values('Brute').hp, later.rolls[0].total]).toEqual([hp, second]);
  });

  test('three Cultists deal Ada their highest die, and the log says why', () => {
    const table = fighting('foe Cultist count=3');
    const [, , last] = cultists(table, 3, 4, 2);
    expect(table.values('Ada')).toMatchObject({ hp: 0, str: 12 });
    expect(last.summary).toContain('Ada takes no damage (Only the highest die of the round counts)');
  });

  test('each round, each target, stress and the Warden’s own damage count apart', () => {
    const table = fighting('foe Cultist count=2', 'set Ada hp=30');
    for (const text of [
      'attack Ada as="Cultist 1" dice=4',
      'attack Ben as="Cultist 2" dice=3',
      'attack Ada blood sigil as="Cultist 2" dice=2',
      'hurt Ada 1',
      'round',
      'attack Ada as="Cultist 1" dice=3',
    ])
      table.gm(text);
    expect([table.values('Ada').hp, table.values('Ben').hp]).toEqual([20, 2]);
  });

  test('with no fight under way, each attack stands', () => {
    const table = fighting('foe Cultist count=2', 'set Ada hp=30');
    table.gm('round end');
    cultists(table, 3, 4);
    expect(table.values('Ada').hp).toBe(23);
  });

  test('they call for one critical save, and are one wound in the recap', () => {
    const table = fighting('foe Cultist count=2');
    const wounds = cultists(table, 5, 6).map(({ beats }) => beats.find(({ moment }) => moment === 'wound').counts);
    expect([waiting(table), wounds]).toEqual([['critical-damage'], [undefined, {}]]);
    expect(table.as('Ada', 'roll dice=3').rolls[0].target).toBe(10);
  });

  test.each([
    [10, 'ok'],
    [11, 'dying'],
  ])('a save of %i that came between them is held against the STR that is left: %s', (face, status) => {
    const table = fighting('foe Cultist count=2');
    for (const text of ['attack Ada as="Cultist 1" dice=5', `roll as=Ada dice=${face}`]) table.gm(text);
    expect(table.values('Ada').status).toBe('ok');
    table.gm('attack Ada as="Cultist 2" dice=6');
    expect([table.values('Ada').status, waiting(table)]).toEqual([status, []]);
  });

  test('stress that goes on past 0 HP is a save, in place of the fallout', () => {
    const table = fighting('foe Ghost count=2');
    table.gm('attack Ada as="Ghost 1" dice=4');
    expect(waiting(table)).toEqual(['fallout']);
    table.gm('attack Ada as="Ghost 2" dice=6');
    expect([waiting(table), table.values('Ada').ctrl]).toEqual([['critical-stress'], 12]);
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

  test("waits for an ally's opening save too", () => {
    const table = opening();
    table.as('Ada', 'roll dice=1');
    expect(table.refused('Ada', 'attack ally=Cleo').message).toContain('Cleo must first make the DEX save');
  });

  test('is not had by retreating when too slow', () => {
    const table = opening();
    table.as('Ada', 'roll dice=20');
    expect(table.refused('Ada', 'retreat').code).toBe('too-slow');
  });

  test('comes once a round, unless the GM acts for them', () => {
    const table = fighting('foe Brute hp=30');
    table.as('Ada', 'attack');
    expect(table.refused('Ada', 'attack').code).toBe('has-acted');
    for (const text of ['attack as=Ada', 'round']) table.gm(text);
    expect(table.as('Ada', 'attack').rolls).toHaveLength(1);
  });

  test('waits for the save against critical damage', () => {
    expect(withAda('foe Brute hp=30', 'hurt Ada 5').refused('Ada', 'attack').code).toBe('save-first');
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
