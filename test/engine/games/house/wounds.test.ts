import { describe, expect, test } from 'vitest';
import { house } from '../../../../engine/games/house/index.ts';
import { given } from '../../../support/given.ts';

const ODILE = 'add Odile rating=3 resist=5';
const MEDIC = 'add Tacha rating=5';
const FAIL = 'as=Odile dice=1,1,1,1';
const PASS = 'as=Odile dice=6,6,6,1';
const titles = (table) => table.prompts('Odile').map(({ title }) => title);
const felled = (worst, track = '') => [`wound Odile ${worst} ${track}`, `wound Odile 1 ${track}`, `endure ${FAIL}`];

describe('consciousness', () => {
  test("is not rolled for a track's first wound", () => {
    expect(titles(given(house, ODILE, 'wound Odile 6', 'wound Odile 6 mental'))).toEqual([]);
  });

  test("is rolled for each later one, against that track's worst, ahead of older prompts", () => {
    const table = given(house, ODILE, 'ask Odile vs 1 older', 'wound Odile 7 mental', 'wound Odile 2', 'wound Odile 4');
    expect(titles(table)).toEqual(['Stay conscious', 'Older']);
    expect(table.gm('roll as=Odile dice=4,6,4,1').rolls).toMatchObject([{ total: 11, target: 11, outcome: 'success' }]);
    expect(table.values('Odile').status).toBe('ok');
  });

  test('may count its own track alone, and use the Rating that resists', () => {
    const settings = { ownTrackBanes: true, endureWithResist: true };
    const table = given(house, { settings }, ODILE, 'wound Odile 1 mental', 'wound Odile 2', 'wound Odile 2');
    expect(table.gm('endure boon boon as=Odile dice=3,3,1').rolls[0].total).toBe(11);
  });

  test('is kept while the house tempts', () => {
    const table = given(house, ODILE, 'wound Odile 2', 'wound Odile 2', 'endure as=Odile dice=2,2,2,2');
    expect(table.values('Odile').status).toBe('ok');
    expect(table.refused('Odile', 'roll vs 1').status).toBe(409);
    expect(table.as('Odile', 'accept').moments).toContain('unconscious');
  });

  test('the unconscious answer prompts and nothing else', () => {
    const table = given(house, `${ODILE} doom=1`, MEDIC, ...felled(2));
    for (const text of [
      'roll',
      'roll vs 2',
      'attack vs 1',
      'defend vs 1',
      'rest',
      'spend',
      'heal Odile',
      'treat Odile',
      'aid Odile',
    ]) {
      expect(table.refused('Odile', text), text).toMatchObject({ status: 409, message: 'Odile is unconscious.' });
    }
    expect(table.gm('ask all vs 3').summary).toBe('The GM asks Tacha to roll.');
    table.gm('harm all vs 9');
    table.as('Odile', 'roll');
    expect([table.values('Odile').physical.length, titles(table)]).toEqual([3, []]);
  });

  test("they wake when a wound on that track is healed, or at the GM's word", () => {
    const table = given(house, `${ODILE} mental=1`, ...felled(2), 'heal Odile mental');
    expect(table.values('Odile').status).toBe('unconscious');
    table.gm('heal Odile');
    expect(table.values('Odile')).toMatchObject({ status: 'ok', physical: [2] });
    expect(given(house, ODILE, ...felled(2), 'wake Odile').values('Odile').status).toBe('ok');
  });
});

describe('the death roll', () => {
  const dying = (doom, track) => given(house, `${ODILE} doom=${doom}`, MEDIC, ...felled(4, track), 'death Odile');

  test('is due only for the unconscious, with a wound above their Rating', () => {
    expect(given(house, ODILE, 'wound Odile 9').refused('gm', 'death Odile').status).toBe(409);
    expect(given(house, ODILE, ...felled(3)).refused('gm', 'death Odile').status).toBe(409);
    expect(titles(given(house, ODILE, ...felled(4)))).toEqual([]);
    expect(titles(dying(0))).toEqual(['Cling to life']);
  });

  test('takes the Dooms off its total; a survivor sheds one, and rolls only once', () => {
    const table = dying(4);
    expect(table.gm(`cling ${PASS}`).rolls).toMatchObject([{ total: 11, target: 11, outcome: 'success' }]);
    expect(table.values('Odile')).toMatchObject({ doom: 3, status: 'unconscious' });
    expect(table.refused('gm', 'death Odile').status).toBe(409);
  });

  test("a call's Doom comes after the dice, and then one is shed", () => {
    for (const lines of [[`roll ${PASS}`, 'call as=Odile'], [`roll call ${PASS}`]]) {
      const table = dying(5);
      expect(lines.map(table.gm).at(-1).rolls).toMatchObject([{ total: 11, outcome: 'success' }]);
      expect(table.values('Odile').doom).toBe(5);
    }
  });

  test('is not lost to idle dice while the house tempts', () => {
    const table = dying(0);
    table.gm('cling as=Odile dice=3,3,3,3');
    expect(table.refused('Odile', 'd20').code).toBe('tempted');
  });

  test('ends in death, or in catatonia, and the Doom of the dead no longer counts', () => {
    const [body, mind] = [dying(2), dying(2, 'mental')];
    for (const table of [body, mind]) table.gm(`roll ${FAIL}`);
    expect([body.values('Odile').status, body.values().doom]).toEqual(['dead', 0]);
    expect([mind.values('Odile').status, mind.values().doom]).toEqual(['catatonic', 2]);
    expect(body.refused('gm', 'wound Odile 1').status).toBe(409);
  });

  test.each(['aid Odile', 'treat Odile as=Tacha dice=1,1,1'])('is cancelled by %s', (care) => {
    const table = dying(0);
    table.gm(care);
    expect(titles(table)).toEqual([]);
    expect(table.refused('gm', 'death Odile').status).toBe(409);
  });
});

describe('rest', () => {
  test('is one roll a wound, lowest first, counting Banes afresh', () => {
    const table = given(house, `${ODILE} physical=4 mental=2`, 'rest as=Odile');
    expect(table.gm('roll boon as=Odile dice=6,6,6,1').rolls[0].target).toBe(9);
    expect(table.gm('recover boon as=Odile dice=6,6,1').rolls[0].target).toBe(11);
    expect(table.values('Odile')).toMatchObject({ physical: [], mental: [] });
    expect(table.refused('Odile', 'rest').status).toBe(409);
  });

  test('a failure locks that wound for 24 hours of game time', () => {
    const table = given(house, `${ODILE} physical=4`, 'rest as=Odile', `roll ${FAIL}`, 'wait 23');
    expect(table.refused('Odile', 'rest').message).toContain('another 1 hour');
    table.gm('wound Odile 1 mental');
    table.as('Odile', 'rest');
    expect(titles(table)).toEqual(['Shrug off a Rating 1 mental wound']);
    table.gm('wait 1 hour');
    table.as('Odile', 'rest');
    expect(titles(table)).toHaveLength(2);
  });

  test('a medic ignores the lock, with their own Rating or the patient rolling', () => {
    const locked = () => given(house, `${ODILE} physical=4`, MEDIC, 'rest as=Odile', `roll ${FAIL}`);
    const [own, assisted] = [locked(), locked()];
    expect(own.gm('treat Odile as=Tacha dice=3,3,1').rolls).toMatchObject([{ total: 11, outcome: 'success' }]);
    assisted.as('Tacha', 'treat Odile assist');
    expect(assisted.gm(`roll ${PASS}`).rolls[0].total).toBe(15);
    for (const table of [own, assisted]) expect(table.values('Odile').physical).toEqual([]);
  });

  test("an unconscious patient needs the medic's Rating", () => {
    const table = given(house, ODILE, MEDIC, ...felled(2));
    expect(table.refused('Tacha', 'treat Odile assist').code).toBe('medic-rating');
    table.gm('treat Odile rating=6');
    expect(table.gm('roll as=Odile dice=1,1,1').rolls).toMatchObject([{ total: 8, outcome: 'success' }]);
    expect(table.values('Odile').status).toBe('ok');
  });

  test('magic erases one wound: the lowest, or the one named', () => {
    const table = given(house, `${ODILE} physical=4,2,5 mental=3`, 'heal Odile', 'heal Odile 5');
    expect(table.values('Odile')).toMatchObject({ physical: [4], mental: [3] });
    expect(table.refused('gm', 'heal Odile 9').status).toBe(409);
  });

  test('correcting one wound keeps the locks of the others', () => {
    const table = given(
      house,
      `${ODILE} physical=4`,
      'rest as=Odile',
      `roll ${FAIL}`,
      'set Odile physical=4,2',
      'rest as=Odile',
    );
    expect(titles(table)).toEqual(['Shrug off a Rating 2 wound']);
  });
});
