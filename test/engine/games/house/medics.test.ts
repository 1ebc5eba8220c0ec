import { describe, expect, test } from 'vitest';
import { house } from '../../../../engine/games/house/index.ts';
import { given } from '../../../support/given.ts';

const ward = (options = {}) =>
  given(house, options, 'add Ann rating=3 physical=2', 'add Bo rating=3', 'add Cy rating=3');
const actionOf = (table, name, id, who = name) =>
  table
    .view(who)
    .characters.find((plate) => plate.name === name)
    .actions.find((offer) => offer.id === id);

describe('a medic', () => {
  test('is someone else', () => {
    const table = ward();
    for (const text of ['treat Ann', 'treat Ann assist']) expect(table.refused('Ann', text).code).toBe('own-medic');
    expect(table.refused('gm', 'treat Ann as=Ann').code).toBe('own-medic');
    expect(actionOf(table, 'Ann', 'treat')).toBeUndefined();
  });

  test('gets one try a wound in 24 hours, and a failure locks nothing else', () => {
    const table = ward();
    table.gm('treat Ann as=Bo dice=1,1,1');
    table.gm('wait 23');
    for (const text of ['treat Ann', 'treat Ann assist']) expect(table.refused('Bo', text).message).toContain('1 hour');
    expect(actionOf(table, 'Bo', 'treat')).toBeUndefined();
    expect([table.preview('Cy', 'treat Ann').ok, table.preview('Ann', 'rest').ok]).toEqual([true, true]);
    table.gm('wait 1');
    table.gm('treat Ann as=Bo dice=6,6,1');
    expect(table.values('Ann').physical).toEqual([]);
  });
});

describe("the GM's medic", () => {
  const treated = () => {
    const table = ward();
    for (const text of ['set Ann action-boon=-1', 'treat Ann rating=3']) table.gm(text);
    return table;
  };

  test("rolls without the patient's Banes", () => {
    expect(ward().preview('gm', 'treat Ann rating=3').odds[0].chance).toBe(26 / 36);
    const table = treated();
    expect(table.preview('Ann', 'roll').odds[0].chance).toBe(26 / 36);
    expect(table.gm('roll as=Ann dice=3,3,1').beats[0]).toMatchObject({ who: 'A medic', total: 9, outcome: 'success' });
    expect(table.values('Ann').physical).toEqual([]);
  });

  test('is still at work in a game stored in format 1', () => {
    const table = treated();
    const stored = structuredClone(table.state);
    delete stored.prompts[0].task.medic;
    table.state = house.state.parse(stored);
    expect(table.gm('roll as=Ann dice=3,3,1').beats[0].who).toBe('A medic');
  });
});

describe('rest', () => {
  test("in a fight is the GM's to grant", () => {
    const table = ward();
    table.gm('round');
    expect(table.refused('Ann', 'rest').message).toBe('In a fight, only the GM can grant a rest.');
    expect([actionOf(table, 'Ann', 'rest'), actionOf(table, 'Ann', 'rest', 'gm')?.id]).toEqual([undefined, 'rest']);
  });
});

describe('a seat keeps to its sheet', () => {
  const RATED = ['roll vs 3', 'attempt', 'attack Ghoul', 'defend Ghoul', 'damage Ghoul', 'damage', 'treat Ann'];
  const scene = (settings) => {
    const table = ward({ settings });
    for (const text of ['foe Ghoul', 'ask Bo vs 3', 'harm Bo vs 3']) table.gm(text);
    return table;
  };

  test.each([...RATED.map((text) => `${text} rating=15`), 'heal Ann'])(
    'so %s is refused, unless players edit their numbers',
    (text) => {
      expect(scene({}).refused('Bo', text).status).toBe(403);
      scene({ playersEditNumbers: true }).as('Bo', text);
      scene({}).gm(`${text} as=Bo`);
    },
  );

  test('and is offered neither', () => {
    const offered = (table) => [
      actionOf(table, 'Bo', 'heal') !== undefined,
      actionOf(table, 'Bo', 'defend').fields.some(({ id }) => id === 'rating'),
    ];
    expect(offered(scene({}))).toEqual([false, false]);
    expect(offered(scene({ playersEditNumbers: true }))).toEqual([true, true]);
  });

  test('on which the GM can write healing magic', () => {
    const table = scene({});
    expect(table.refused('Bo', 'sheet heals-by-magic=yes').status).toBe(403);
    table.gm('set Bo heals-by-magic=yes');
    expect(actionOf(table, 'Bo', 'heal')).toBeDefined();
    table.as('Bo', 'heal Ann');
    expect(table.values('Ann').physical).toEqual([]);
  });
});
