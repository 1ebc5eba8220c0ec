import { describe, expect, test } from 'vitest';
import { house } from '../../../../engine/games/house/index.ts';
import { compose } from '../../../../engine/screen/compose.ts';
import { given } from '../../../support/given.ts';

const STEVIN = 'add Stevin rating=3 stealth=4';
const roll = (table, text) => table.gm(`roll as=Stevin ${text}`).rolls[0];

describe('every combination of faces, for a task of equal Rating', () => {
  const faces = (count) =>
    count ? faces(count - 1).flatMap((rest) => [1, 2, 3, 4, 5, 6].map((face) => [...rest, face])) : [[]];
  const SETTINGS = [
    {},
    { actsAboveOne: true },
    { actsOnlyOnSuccess: true },
    { actsAboveOne: true, actsOnlyOnSuccess: true },
  ];

  test.each([
    ['', 3, 126, [55, 125, 13, 57]],
    ['boon', 4, 1044, [225, 540, 108, 366]],
    ['bane', 4, 414, [540, 855, 75, 189]],
  ])('roll %s', (edge, dice, successes, acts) => {
    for (const [at, settings] of SETTINGS.entries()) {
      const table = given(house, { settings }, STEVIN);
      const { odds } = table.preview('Stevin', `roll vs 3 ${edge}`);
      const outcomes = faces(dice).map((thrown) => roll(table, `vs 3 ${edge} dice=${thrown}`).outcome);
      expect(outcomes.filter((outcome) => outcome === 'success')).toHaveLength(successes);
      expect(table.values().houseActs).toBe(acts[at]);
      expect(odds.map(({ chance }) => chance)).toEqual([successes / 6 ** dice, acts[at] / 6 ** dice]);
    }
  });
});

describe('an action', () => {
  test('6 above fails without dice, unless the call is declared first; its prompt offers both', () => {
    const table = given(house, STEVIN);
    expect(roll(table, 'vs 9')).toMatchObject({ dice: [], total: 15, target: 16, outcome: 'failure' });
    expect(table.refused('Stevin', 'call').status).toBe(409);
    expect(roll(table, 'vs 9 call dice=6,6,1')).toMatchObject({ total: 16, outcome: 'success' });
    table.gm('ask Stevin vs 9');
    const [form] = table.prompts('Stevin')[0].offers;
    expect(form.fields.find(({ id }) => id === 'call').extra).toBe(false);
    const odds = [false, true].map((call) => table.preview('Stevin', compose(form, { call })).odds[0].chance);
    expect(odds).toEqual([0, 56 / 216]);
    roll(table, 'vs 2 dice=6,6,1');
    expect(table.gm('call as=Stevin dice=6,5,2').rolls).toMatchObject([{ total: 16, target: 16 }]);
  });
});

describe('calling upon the house', () => {
  const tempted = (...more) => given(house, ...more, STEVIN, 'roll vs 3 as=Stevin dice=3,3,2');
  const tallies = (table) => [table.values('Stevin').doom, table.values().houseActs];

  test('a failure that the House Die would save is a temptation, and a call costs a Doom and an act', () => {
    const table = tempted();
    expect(table.view('everyone').characters[0].waiting).toEqual({ text: 'temptation', tone: 'doom', rolls: false });
    const entry = table.as('Stevin', 'call');
    expect(entry.rolls).toMatchObject([{ total: 11, outcome: 'success' }]);
    expect(entry.moments).toEqual(['call', 'doom', 'house-acts']);
    expect(tallies(table)).toEqual([1, 1]);
    for (const text of ['call', 'accept']) expect(table.refused('Stevin', text).status).toBe(409);
  });

  test('a secret roll in between leaves an open temptation, and its consequence, open', () => {
    const table = given(house, STEVIN, 'defend vs 3 as=Stevin dice=3,3,2', 'roll vs 0 secret as=Stevin dice=6,6,1');
    table.as('Stevin', 'accept');
    expect(table.prompts('Stevin')).toMatchObject([{ title: 'Roll your damage', secret: false }]);
  });
});

describe('an asked roll', () => {
  test('of several shares the stage, and shows the GM the odds of each', () => {
    const table = given(house, STEVIN, 'add Tacha rating=2');
    expect(table.preview('gm', 'ask all stealth vs 4').odds).toMatchObject([
      { label: 'Stevin', chance: 21 / 36 },
      { label: 'Tacha', chance: 10 / 36 },
    ]);
    table.gm('ask all vs 4');
    const [first, second] = ['Stevin', 'Tacha'].map((name) => table.as(name, 'attempt').beats[0].group);
    expect(first).toBeDefined();
    expect(second).toBe(first);
  });
});
