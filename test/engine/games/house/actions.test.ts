import { describe, expect, test } from 'vitest';
import { house } from '../../../../engine/games/house/index.ts';
import { given } from '../../../support/given.ts';

const STEVIN = 'add Stevin rating=3 stealth=4';
const roll = (table, text) => table.gm(`roll as=Stevin ${text}`).rolls[0];
const kept = ({ dice }) => dice.filter((die) => die.kept).map(({ value }) => value);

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
  test('meets or beats 7 plus the Rating of the task', () => {
    const entry = given(house, STEVIN).gm('roll vs 2 as=Stevin dice=2,4,1');
    expect(entry.summary).toBe('Stevin rolls 9 against 9: success.');
    expect(entry.rolls).toEqual([
      {
        dice: [
          { sides: 6, value: 2, kept: true, role: 'normal' },
          { sides: 6, value: 4, kept: true, role: 'normal' },
          { sides: 6, value: 1, kept: false, role: 'house' },
        ],
        total: 9,
        target: 9,
        outcome: 'success',
      },
    ]);
  });

  test('uses a specialty, or a Rating given for this roll alone', () => {
    const table = given(house, STEVIN);
    expect(['stealth', 'rating=7', ''].map((part) => roll(table, `${part} dice=1,1,1`).total)).toEqual([6, 9, 5]);
  });

  test('without vs shows the highest Rating that it meets', () => {
    const entry = given(house, STEVIN).gm('roll as=Stevin dice=4,4,1');
    expect(entry.rolls).toMatchObject([{ total: 11, target: null, outcome: null }]);
    expect(entry.summary).toBe('Stevin rolls 11: meets Rating 4.');
  });

  test('6 below the Rating succeeds without dice, so the house cannot act; 5 below still rolls', () => {
    const table = given(house, 'add Stevin rating=9');
    expect(roll(table, 'vs 3 call')).toMatchObject({ dice: [], total: 11, target: 10, outcome: 'success' });
    expect([table.values().houseActs, table.values('Stevin').doom]).toEqual([0, 0]);
    expect(roll(table, 'vs 4 dice=1,1,6')).toMatchObject({ total: 11, outcome: 'success' });
    expect(table.values().houseActs).toBe(1);
  });

  test('6 above fails without dice, unless the call is declared first; its prompt offers both', () => {
    const table = given(house, STEVIN);
    expect(roll(table, 'vs 9')).toMatchObject({ dice: [], total: 15, target: 16, outcome: 'failure' });
    expect(table.refused('Stevin', 'call').status).toBe(409);
    expect(roll(table, 'vs 9 call dice=6,6,1')).toMatchObject({ total: 16, outcome: 'success' });
    table.gm('ask Stevin vs 9');
    const odds = table
      .prompts('Stevin')[0]
      .offers.map(({ command }) => table.preview('Stevin', command).odds[0].chance);
    expect(odds).toEqual([0, 56 / 216]);
    roll(table, 'vs 2 dice=6,6,1');
    expect(table.gm('call as=Stevin dice=6,5,2').rolls).toMatchObject([{ total: 16, target: 16 }]);
  });
});

describe('Boons and Banes', () => {
  test('are netted, and add at most one die', () => {
    const table = given(house, STEVIN);
    expect(kept(roll(table, 'boon boon boon dice=4,1,6,1'))).toEqual([4, 6]);
    expect(kept(roll(table, 'bane bane boon dice=4,1,6,1'))).toEqual([4, 1]);
    expect(kept(roll(table, 'foe-boon dice=4,1,6,1'))).toEqual([4, 1]);
    expect(roll(table, 'boon foe-boon dice=4,1,1').dice).toHaveLength(3);
  });

  test("Arduk's hammer in fog rolls plain, and with a spell too has a Boon", () => {
    const table = given(house, 'add Arduk ready', 'foe Wight rating=9');
    expect(table.as('Arduk', 'attack Wight bane').rolls[0].dice).toHaveLength(3);
    expect(table.gm('attack Wight bane boon as=Arduk dice=1,5,6,1').rolls[0].total).toBe(15);
  });

  test('each wound of either track is one Bane', () => {
    const table = given(house, `${STEVIN} physical=1 mental=1`);
    expect(kept(roll(table, 'boon dice=4,1,6,1'))).toEqual([4, 1]);
    expect(roll(table, 'boon boon dice=4,1,1').dice).toHaveLength(3);
  });
});

describe('calling upon the house', () => {
  const tempted = (...more) => given(house, ...more, STEVIN, 'roll vs 3 as=Stevin dice=3,3,2');
  const tallies = (table) => [table.values('Stevin').doom, table.values().houseActs];

  test('a failure that the House Die would save is a temptation, and a call costs a Doom and an act', () => {
    const table = tempted();
    expect(table.view('everyone').characters[0].waiting).toEqual({ text: 'temptation', tone: 'doom' });
    const entry = table.as('Stevin', 'call');
    expect(entry.rolls).toMatchObject([{ total: 11, outcome: 'success' }]);
    expect(entry.moments).toEqual(['call', 'doom', 'house-acts']);
    expect(tallies(table)).toEqual([1, 1]);
    for (const text of ['call', 'accept']) expect(table.refused('Stevin', text).status).toBe(409);
  });

  test('the house acts at most once a roll', () => {
    for (const lines of [
      ['roll vs 3 as=Stevin dice=2,2,6', 'call as=Stevin'],
      ['roll vs 3 call as=Stevin dice=2,2,6'],
    ]) {
      expect(tallies(given(house, STEVIN, ...lines))).toEqual([1, 1]);
    }
  });

  test('a call costs the same when the roll still fails, and works on a roll without vs', () => {
    const table = given(house, STEVIN, 'roll vs 7 as=Stevin dice=1,1,1');
    expect(table.as('Stevin', 'call').rolls).toMatchObject([{ total: 6, outcome: 'failure' }]);
    table.gm('roll as=Stevin dice=5,5,4');
    expect(table.as('Stevin', 'call').rolls).toMatchObject([{ total: 17, outcome: null }]);
    expect(tallies(table)).toEqual([2, 2]);
  });

  test('accepting costs nothing', () => {
    const table = tempted();
    table.as('Stevin', 'accept');
    expect([tallies(table), table.prompts('Stevin')]).toEqual([[0, 0], []]);
  });

  test('meanwhile a roll that would answer a prompt waits, and any other accepts', () => {
    for (const other of ['roll vs 0 dice=6,6,1', 'roll 2d6']) {
      const table = given(house, STEVIN, 'defend vs 3 as=Stevin dice=3,3,2', 'ask Stevin vs 1 later');
      for (const text of ['roll', 'damage', 'attempt']) expect(table.refused('Stevin', text).code).toBe('tempted');
      table.gm(`${other} as=Stevin`);
      expect(table.prompts('Stevin').map(({ title }) => title)).toEqual(['Roll your damage', 'Later']);
    }
  });

  test('a secret roll that accepts an open temptation leaves its consequence open', () => {
    const table = given(house, STEVIN, 'defend vs 3 as=Stevin dice=3,3,2', 'roll d6 secret as=Stevin');
    expect(table.prompts('Stevin')).toMatchObject([{ title: 'Roll your damage', secret: false }]);
  });

  test('is too late once game time has passed', () => {
    expect(given(house, STEVIN, 'roll as=Stevin', 'wait 1').refused('Stevin', 'call').status).toBe(409);
  });

  test('is too late once a consequence has been applied', () => {
    const table = given(house, STEVIN, 'defend vs 6 as=Stevin dice=1,1,1');
    expect(table.refused('Stevin', 'call').status).toBe(409);
  });

  test('a dismissed temptation is over', () => {
    const table = tempted();
    table.gm('dismiss Stevin');
    expect(table.refused('Stevin', 'call').status).toBe(409);
  });

  test('at a table that calls only before rolling, there is no temptation', () => {
    const table = tempted({ settings: { callOnlyBefore: true } });
    expect(table.prompts('Stevin')).toEqual([]);
    expect(table.refused('Stevin', 'call').code).toBe('call-first');
    expect(roll(table, 'vs 3 call dice=3,3,2').outcome).toBe('success');
  });
});

describe('an asked roll', () => {
  test('takes what the player adds, and other rolls leave it waiting', () => {
    const table = given(
      house,
      STEVIN,
      'ask Stevin vs 4 bane force the door',
      'roll vs 0 as=Stevin dice=6,6,1',
      'roll d6 as=Stevin',
    );
    expect(table.gm('roll stealth boon as=Stevin dice=3,4,1').summary).toBe(
      'Stevin rolls 11 against 11 (force the door): success.',
    );
    expect(table.prompts('Stevin')).toEqual([]);
  });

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
