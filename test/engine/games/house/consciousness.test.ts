import { describe, expect, test } from 'vitest';
import { house } from '../../../../engine/games/house/index.ts';
import { given } from '../../../support/given.ts';

const ANN = 'add Ann rating=3';
const BO = 'add Bo rating=3 heals-by-magic=yes';
const titles = (table) => table.prompts('Ann').map(({ title }) => title);
const felled = (track) => [`wound Ann 1 ${track}`, `wound Ann 1 ${track}`, 'endure as=Ann dice=1,1,1,1'];
const idsOf = (offers) => offers.map(({ id }) => id);

describe('the roll to stay conscious', () => {
  const hurt = (...more) => given(house, ANN, BO, 'foe Ghoul', ...more, 'wound Ann 1', 'wound Ann 8');

  test('comes before a rest that the GM grants in a fight', () => {
    const table = hurt('round');
    expect(table.refused('Ann', 'rest').status).toBe(403);
    table.gm('rest Ann');
    expect(table.refused('Ann', 'recover').code).toBe('endure-first');
    expect(table.prompts('Ann').map(({ offers }) => offers.length)).toEqual([1, 0, 0]);
    expect(table.gm('roll as=Ann dice=6,6,6,1').rolls).toMatchObject([{ target: 15, outcome: 'success' }]);
    expect(table.gm('roll as=Ann dice=6,6,6,1').rolls).toMatchObject([{ target: 8 }]);
  });

  test.each(['heal Ann 1', 'heal Ann 8', 'treat Ann 1 as=Bo dice=6,6,1', 'wait 48'])('stands after %s', (text) => {
    const table = hurt();
    table.gm(text);
    expect(table.gm('endure as=Ann dice=1,1,1,1').rolls).toMatchObject([{ target: 15, outcome: 'failure' }]);
    expect(table.values('Ann').status).toBe('unconscious');
  });

  test('stands while the house tempts, though a wound is healed', () => {
    const table = hurt();
    for (const text of ['endure as=Ann dice=5,5,5,2', 'heal Ann 1', 'accept as=Ann']) table.gm(text);
    expect(table.values('Ann').status).toBe('unconscious');
  });

  test.each(['roll vs 1', 'attempt', 'attack Ghoul', 'damage Ghoul', 'defend', 'defend Ghoul', 'treat Bo', 'heal Bo'])(
    'comes before %s',
    (text) => {
      const table = hurt('wound Bo 1', 'ask Ann vs 2', 'ask Ann defend Ghoul');
      expect(table.refused('Ann', text)).toMatchObject({
        status: 409,
        message: 'Ann must first roll to stay conscious.',
      });
    },
  );

  test('stays first in line, ahead of a later consequence', () => {
    const table = hurt();
    table.gm('treat Ann');
    expect(titles(table)).toEqual(['Stay conscious', 'Shrug off a Rating 1 wound']);
  });

  test('is against the worst wound at the time, for each of several', () => {
    const table = given(house, ANN, 'wound Ann 1', 'wound Ann 2', 'wound Ann 8');
    expect([1, 2].map(() => table.gm('endure as=Ann dice=6,6,6,1').rolls[0].target)).toEqual([15, 9]);
  });

  test('follows a correction, and goes with a wound that never was', () => {
    const table = hurt();
    table.gm('set Ann physical=1,3');
    expect(table.prompts('Ann')[0].lines[0]).toBe('Rating 3 against 3');
    table.gm('set Ann physical=1');
    expect(titles(table)).toEqual([]);
  });
});

describe('the death roll', () => {
  test.each([
    ['mental', 'physical', 'dead'],
    ['', 'mental', 'catatonic'],
  ])('of one felled by other %s wounds is against a %s 8', (fell, other, status) => {
    const table = given(house, `${ANN} ${other}=8`, ...felled(fell), 'death Ann');
    expect(table.gm('cling as=Ann dice=1,1,1,1').rolls).toMatchObject([{ target: 15, outcome: 'failure' }]);
    expect(table.values('Ann').status).toBe(status);
  });

  test('is made once, though both tracks fell them', () => {
    const table = given(house, `${ANN} physical=5 mental=4`, 'wound Ann 1', 'endure as=Ann dice=1,1,1,1');
    for (const text of ['death Ann', 'cling as=Ann dice=6,6,6,1', 'wound Ann 1 mental', 'endure as=Ann dice=1,1,1,1'])
      table.gm(text);
    expect(table.refused('gm', 'death Ann').code).toBe('not-dying');
  });

  test('follows a worse wound that lands while it waits', () => {
    const table = given(house, `${ANN} physical=4 status=unconscious`, 'death Ann', 'wound Ann 6 mental');
    expect(table.prompts('Ann')).toMatchObject([{ title: 'Hold on to your mind' }]);
  });

  test('is due again after aid, with a new wound on either track', () => {
    const table = given(house, `${ANN} physical=4 status=unconscious`, 'aid Ann', 'wound Ann 1 mental', 'death Ann');
    expect(titles(table)).toEqual(['Cling to life']);
  });

  test('is spared by healing magic too', () => {
    const table = given(house, `${ANN} physical=8 mental=1 status=unconscious`, 'heal Ann mental');
    expect(table.refused('gm', 'death Ann').code).toBe('not-dying');
  });

  test('is neither called again nor cancelled while its temptation waits', () => {
    const table = given(house, `${ANN} physical=4 status=unconscious`, BO, 'death Ann', 'cling as=Ann dice=3,3,3,3');
    expect(table.refused('gm', 'death Ann').code).toBe('already-asked');
    for (const text of ['aid Ann', 'heal Ann', 'treat Ann']) expect(table.refused('Bo', text).code).toBe('tempted');
    const [ann, bo] = table.view().characters;
    expect(idsOf([...ann.offers, ...bo.actions]).filter((id) => /^(death|aid)/.test(id))).toEqual([]);
    table.as('Ann', 'accept');
    expect(table.values('Ann').status).toBe('dead');
  });
});

describe('the unconscious do not dodge', () => {
  test('so an attack goes straight to damage', () => {
    const table = given(house, `${ANN} status=unconscious`, 'foe Ghoul rating=4');
    expect(table.preview('gm', 'ask Ann defend Ghoul').odds).toMatchObject([{ chance: 0 }]);
    table.gm('ask Ann defend Ghoul foe-boon');
    expect(table.gm('roll as=Ann dice=2').rolls).toMatchObject([{ total: 3, target: null }]);
    expect(table.values('Ann').physical).toEqual([3]);
  });

  test('also one that was waiting when they fell', () => {
    const table = given(house, ANN, 'ask Ann defend mental vs 5 secret', ...felled(''));
    expect(table.prompts('Ann')).toMatchObject([{ title: 'Roll the shock', secret: true }]);
  });
});

describe('the house attacks sleepers', () => {
  const reminder = (table) => table.view().panels.find(({ id }) => id === 'sleepers');

  test.each(['wait 8', 'set Ann status=unconscious'])('and the GM alone is reminded after %s', (text) => {
    const table = given(house, ANN);
    const entry = table.gm(text);
    expect(entry.summary).toContain('anyone who sleeps');
    expect(entry.for('Ann').summary).not.toContain('sleeps');
    expect(reminder(table).offers[0].fields[0].initial).toEqual(['"Ann"']);
  });

  test('but not after a short wait, nor those whom wounds felled', () => {
    expect(reminder(given(house, ANN, 'wait 1', ...felled(''), 'wait 24'))).toBeUndefined();
  });

  test.each(['sleepers', 'ask all defend mental vs 3', 'harm all mental vs 3'])('until %s', (text) => {
    expect(reminder(given(house, ANN, BO, 'wait 8', text))).toBeUndefined();
  });
});
