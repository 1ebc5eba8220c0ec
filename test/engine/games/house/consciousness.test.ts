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

  test('follows a correction, and goes with a wound that never was', () => {
    const table = hurt();
    table.gm('set Ann physical=1,3');
    expect(table.prompts('Ann')[0].lines[0]).toBe('Rating 3 against 3');
    table.gm('set Ann physical=1');
    expect(titles(table)).toEqual([]);
  });
});

describe('the death roll', () => {
  test('follows a worse wound that lands while it waits', () => {
    const table = given(house, `${ANN} physical=4 status=unconscious`, 'death Ann', 'wound Ann 6 mental');
    expect(table.prompts('Ann')).toMatchObject([{ title: 'Hold on to your mind' }]);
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
    expect(reminder(table).offers[0].fields[0].initial).toEqual([table.state.characters[0].id]);
  });

  test('but not after a short wait, nor those whom wounds felled', () => {
    expect(reminder(given(house, ANN, 'wait 1', ...felled(''), 'wait 24'))).toBeUndefined();
  });

  test.each(['sleepers', 'ask all defend mental vs 3', 'harm all mental vs 3'])('until %s', (text) => {
    expect(reminder(given(house, ANN, BO, 'wait 8', text))).toBeUndefined();
  });
});
