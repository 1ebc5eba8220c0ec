import { describe, expect, test } from 'vitest';
import { offersOf } from '../../../support/offers.ts';
import { pressed, waiting, withAda } from './table.ts';

const seenBy = (table, answer) => JSON.stringify(['everyone', 'Ada'].map((who) => [answer.for(who), table.view(who)]));

describe('a hidden foe', () => {
  test.each([
    'attack Stalker as=Lurker',
    'attack Stalker ally=Thrall as=Lurker',
    'consume Thrall as=Lurker',
    'attack Stalker as=Ada secret',
    'use Poison Stalker as=Ada secret',
    'attack Ada as=Lurker secret',
    'ask Stalker Ada dex',
    'morale Cultist leader=Stalker',
  ])('is not named by "%s"', (text) => {
    const table = withAda(
      'foe Lurker like="Company Man" hidden',
      'foe Stalker hp=9 hidden',
      'foe Thrall like=Drone count=2 hidden',
      'set "Thrall 1" name=Thrall',
      'foe Cultist',
      'take Poison as=Ada',
    );
    expect(seenBy(table, table.gm(text))).not.toMatch(/Lurker|Stalker|Thrall/);
  });

  test('is hurt by another hidden one with nothing told', () => {
    const table = withAda('foe Lurker hidden', 'foe Stalker hp=9 hidden');
    expect(table.gm('attack Stalker as=Lurker dice=4').for('everyone').beats).toEqual([]);
    expect(table.values('Stalker').hp).toBe(5);
  });

  test('shows itself by attacking the party, which its form says first, but not another that it catches', () => {
    const table = withAda('foe Lurker blast hidden', 'foe Stalker hp=9 hidden');
    expect(table.view().foes[0].offers[0].note).toContain('Hidden: this reveals it');
    const seen = seenBy(table, table.gm('attack Ada Stalker as=Lurker'));
    expect([seen.includes('Lurker'), seen.includes('Stalker')]).toEqual([true, false]);
  });

  test.each(['Echo', 'Witch'])('%s is not named by the critical damage that it deals in secret', (name) => {
    const table = withAda(`foe ${name} hidden`, `attack Ada as=${name} secret dice=6`);
    expect(seenBy(table, table.as('Ada', 'roll dice=20'))).not.toContain(name);
  });

  test('is not counted among those who are hurt or asked', () => {
    const told = (text) => withAda('foe Lurker hidden').gm(text).for('everyone').beats;
    expect(told('hurt Ada Lurker 1')).toEqual(told('hurt Ada 1'));
    expect(told('ask Lurker dex')).toEqual([]);
  });

  test('does not keep a known foe from being alone, and lends its CTRL without showing it', () => {
    const table = withAda('foe Imp', 'foe Imp hidden', 'foe Witch hidden', 'hurt Imp 3');
    expect(waiting(table, 'Imp')).toEqual(['morale']);
    const rolled = table.gm('morale Imp leader=Witch dice=13');
    expect(rolled.for('everyone')).toMatchObject({ summary: 'Imp stands fast.', rolls: [] });
  });

  test('is in no form but those on its own card', () => {
    const table = withAda('foe Company Man', 'foe Lurker hidden like=Drone', 'take Poison as=Ada', 'scroll Ada');
    const fields = offersOf(table.view()).flatMap(({ fields = [] }) => fields);
    expect(JSON.stringify(fields)).not.toContain('Lurker');
  });

  test("does not make a secret of the known foes' saves", () => {
    const table = withAda('foe Imp', 'foe Lurker hidden', 'ask Imp dex', 'ask Lurker dex secret');
    expect(table.gm('saves').for('everyone').rolls).toHaveLength(1);
    expect(table.gm('saves').for('everyone').rolls).toEqual([]);
  });
});

describe('Secret', () => {
  const scene = () => withAda('foe Ghost', 'set Ada magic=yes', 'pass as=Ada', 'scroll Ada', 'take Stims as=Ada');

  test.each(['Ada', 'gm'])("is in every form that rolls, on %s's page", (who) => {
    const rolling = offersOf(scene().view(who)).filter(({ odds }) => odds);
    expect(rolling.map(({ id }) => id)).toEqual(
      expect.arrayContaining(['save', 'attack', 'cast-to-hurt', 'retreat', 'use']),
    );
    expect(rolling.filter(({ fields = [] }) => !fields.some(({ id }) => id === 'secret'))).toEqual([]);
  });

  test.each(['attack', 'cast', 'retreat', 'prepare', 'use'])('keeps "%s" from the others', (command) => {
    const { beats } = pressed(scene(), 'Ada', command, { secret: true }).for('Ben');
    expect(beats).toMatchObject([{ moment: 'secret' }]);
  });
});
