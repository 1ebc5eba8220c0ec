import { describe, expect, test } from 'vitest';
import { GAMES } from '../../../engine/games/index.ts';
import { parse } from '../../../engine/language/parse.ts';
import { GM } from '../../../engine/play/audience.ts';
import { given } from '../../support/given.ts';

const { house, arkham, liminal } = GAMES;

/** The move's args with names for ids, or the refusal's message. */
function read(table, text) {
  const { move, error } = parse(table, text, GM);
  const nameOf = (id) => [...table.state.characters, ...table.state.foes].find((each) => each.id === id)?.name ?? id;
  return move ? JSON.parse(JSON.stringify(move.args), (_key, value) => nameOf(value)) : error.message;
}

describe('a specialty that is typed beside keywords', () => {
  const table = given(house, 'add Ann');

  test.each(['mind 4', 'physical 4', 'secret doors 4', 'body language 3', 'attack dogs 2'])(
    '%j is refused with both readings, and taken in quotes',
    (typed) => {
      const [, name, rating] = /(.*) (\d)/.exec(typed);
      for (const start of ['set Ann', 'add Bo', 'add Bo rating 3']) {
        expect(read(table, `${start} ${typed}`)).toMatch(`If so, write "${name}" ${rating}. If not, write`);
        for (const sign of [' ', '='])
          expect(read(table, `${start} "${name}"${sign}${rating}`).specialties).toEqual({ [name]: Number(rating) });
      }
    },
  );

  test.each([
    ['set Ann lock picking 4 first aid 3', { specialties: { 'lock picking': 4, 'first aid': 3 } }],
    ['add Bo, first aid=3', { specialties: { 'first aid': 3 } }],
    ['add Madeline Usher stealth 4', { name: 'Madeline Usher', specialties: { stealth: 4 } }],
    ['add madeline usher rating 4', { name: 'madeline usher', rating: 4 }],
    ['set Ann mind=4', { mental: [4] }],
    ['set Ann physical 3,2', { physical: [3, 2] }],
    ['set Ann physical none stealth 4', { physical: [], specialties: { stealth: 4 } }],
    ['set Ann secret stealth=4', { secret: true, specialties: { stealth: 4 } }],
    ['set Ann secret rating 4', { secret: true, rating: 4 }],
  ])('%j is read', (text, args) => {
    expect(read(table, text)).toMatchObject(args);
  });

  test.each(['add Bo lock picking 4', 'add bo first aid 3', 'add Bo Lock Picking 4', 'add Bo sneak attack 4'])(
    'in %j, the name does not swallow half of it',
    (text) => {
      expect(read(table, text)).toMatch(/part of the name\? If so, write "bo \w+" .* If not, write bo "\w+ \w+" \d/i);
    },
  );
});

describe('rolling with such a specialty', () => {
  const specialties = { mind: 4, 'secret doors': 4, 'body language': 3, 'first aid': 3, 'call of the wild': 2 };
  const table = given(house, { name: 'add', args: { name: 'Ann', specialties } }, 'foe Crawler');

  test.each(Object.keys(specialties))('%j', (specialty) => {
    expect(read(table, `roll as=Ann ${specialty} vs 3`)).toEqual({ as: 'Ann', specialty, vs: 3 });
    expect(read(table, `treat Ann as=Ann "${specialty}"`)).toMatchObject({ specialty });
  });

  test('one that is a flag as well is refused with both readings', () => {
    expect(read(table, 'defend Crawler as=Ann mind')).toMatch(/"mind" in quotes.*mental=yes/);
    expect(read(table, 'defend Crawler as=Ann mental=yes')).toMatchObject({ mental: true });
    expect(read(table, 'defend Crawler as=Ann "mind" mind')).toMatchObject({ specialty: 'mind', mental: true });
  });
});

describe("a label that is a foe's name", () => {
  test('is a label in quotes', () => {
    const table = given(house, 'add Ann', 'foe Crawler');
    expect(table.refused('Ann', 'roll Crawler').status).toBe(400);
    expect(table.as('Ann', 'roll "Crawler"').beats[0].label).toBe('Crawler');
    expect(read(table, 'harm Ann vs 3 "Crawler"')).toEqual({ who: ['Ann'], vs: 3, label: 'Crawler' });
  });

  test('never adds a victim', () => {
    const table = given(liminal, 'add Ada', 'foe Brute');
    expect(read(table, 'hurt Ada 2 Brute')).toMatch(/one more name, or the label/);
    expect(read(table, 'hurt Ada 2 and Brute')).toEqual({ who: ['Ada', 'Brute'], amount: 2 });
  });
});

describe('a character who is called what a keyword is', () => {
  const table = given(liminal, 'add Ada', 'add Dex str=9');

  test.each([
    ['ask Ada dex', { who: ['Ada'], ability: 'dex' }],
    ['ask Dex dex', { who: ['Dex'], ability: 'dex' }],
    ['ask Ada Dex str', { who: ['Ada', 'Dex'], ability: 'str' }],
    ['ask Ada Dex dex', { who: ['Ada', 'Dex'], ability: 'dex' }],
    ['hurt Dex 2', { who: ['Dex'], amount: 2 }],
    ['hurt Ada 2 dex', { who: ['Ada'], amount: 2, ability: 'dex' }],
    ['hurt Dex dex 2', { who: ['Dex'], amount: 2, ability: 'dex' }],
    ['hurt Ada "Dex" 2', { who: ['Ada', 'Dex'], amount: 2 }],
    ['hurt Ada and Dex 2', { who: ['Ada', 'Dex'], amount: 2 }],
    ['hurt Ada ability=dex 2', { who: ['Ada'], amount: 2, ability: 'dex' }],
    ['set Dex dex 9', { who: 'Dex', dex: 9 }],
    ['set dex str=9', { who: 'Dex', str: 9 }],
    ['add Cash', { name: 'Cash' }],
  ])('%j', (text, args) => {
    expect(read(table, text)).toEqual(args);
  });

  test.each(['hurt Ada dex 2', 'hurt dex Ada 2', 'heal Ada Dex 2'])('%j is refused with both readings', (text) => {
    expect(read(table, text)).toMatch(/"dex" in quotes.*ability="?dex/i);
  });

  test('in the other games too', () => {
    expect(read(given(arkham, 'add Max'), 'set Max max 5')).toEqual({ who: 'Max', max: 5 });
    expect(read(given(house, 'add "Dice"'), 'wound Dice 2')).toEqual({ who: ['Dice'], rating: 2 });
    expect(read(given(house, 'foe "Secret Keeper"'), 'wound Secret Keeper 2')).toEqual({
      who: ['Secret Keeper'],
      rating: 2,
    });
  });
});

test('a refusal names the part, and ends in one full stop', () => {
  const table = given(house, 'add Ann');
  expect(read(table, 'wound Ann 100')).toBe('The rating must be a whole number from 1 to 99, not 100.');
  expect(read(table, 'wound Jr. 2')).toBe('No one is called Jr.');
  expect(read(table, 'roll vs Jr. as=Ann')).toBe('vs takes a whole number from 0 to 99, not Jr.');
});
