import { describe, expect, test } from 'vitest';
import { BESTIARY } from '../../../../engine/games/liminal/common/tables.ts';
import { cardIn, carried, sidesIn, withAda } from './table.ts';

const armed = (...lines) => withAda('take Pistol as=Ada', 'take Rifle as=Ben', 'foe Brute hp=30 armor=1', ...lines);

describe('the start of combat', () => {
  test('a DEX save says who acts in the first round; after it everyone does', () => {
    const table = armed('round');
    expect(table.as('Ada', 'roll dice=9').rolls).toMatchObject([{ target: 9, outcome: 'success' }]);
    table.as('Ben', 'roll dice=11');
    expect(table.view().characters.map(({ turn }) => turn)).toEqual(['now', undefined]);
    table.as('Ada', 'attack');
    expect(table.view().characters[0].turn).toBe('done');
    expect(table.refused('Ben', 'attack').code).toBe('too-slow');
    table.gm('round');
    expect(table.as('Ben', 'attack').rolls).toHaveLength(1);
  });

  test.each([
    [9, 'Gets away'],
    [10, 'Cut off'],
  ])('retreat is a DEX save: %i %s', (face, verdict) => {
    expect(armed().as('Ada', `retreat dice=${face}`).beats).toMatchObject([{ target: 9, verdict }]);
  });
});

describe('an attack', () => {
  test('a blast is rolled apart for each target, and a grenade is gone after it', () => {
    const table = armed('take Grenade as=Ada', 'foe Imp hp=9');
    expect(table.refused('Ada', 'attack all').code).toBe('not-a-blast');
    expect(sidesIn(table.as('Ada', 'attack all grenade dice=8,2'))).toEqual([[8], [8]]);
    expect([table.values('Brute').hp, table.values('Imp').hp, carried(table)]).toEqual([23, 7, ['Pistol']]);
  });

  test('where its reach is unclear, a die says how many a blast hits', () => {
    const table = withAda('take Combat shotgun as=Ada', 'foe Imp hp=9 count=5');
    expect(sidesIn(table.as('Ada', 'attack all scatter dice=2,3,3'))).toEqual([[8], [6], [6]]);
    expect(table.state.foes.map(({ hp }) => hp).sort()).toEqual([6, 6, 9, 9, 9]);
  });
});

describe('a foe', () => {
  test('makes its critical saves with the others, in one command', () => {
    const table = withAda('foe Imp fearless count=2', 'hurt Imp 1 Imp 2 5');
    expect(table.gm('saves dice=1,20').rolls).toHaveLength(2);
    expect(table.state.foes.map(({ rout }) => rout)).toEqual(['down', null]);
  });

  test('that is hidden is named to nobody', () => {
    const table = withAda('foe Lurker hidden count=2');
    for (const text of [
      'hurt Lurker 1 Lurker 2 1',
      'hurt Lurker 1 Ada d4',
      'ask Lurker 1 dex',
      'roll as="Lurker 1"',
      'set Lurker 2 str=0',
    ]) {
      expect(JSON.stringify([table.gm(text).for('Ada'), table.view('Ada')]), text).not.toContain('Lurker');
    }
  });
});

describe('morale', () => {
  const morale = (table) => table.state.prompts.filter(({ save }) => save?.cause === 'morale');

  test('is tested at the first casualty, and again at half', () => {
    const table = withAda('foe Imp count=6');
    const asked = [1, 2, 3, 4].map((number) => {
      table.gm(`hurt Imp ${number} 99`);
      const due = morale(table);
      for (const { id } of due) table.gm(`roll prompt=${id} dice=1`);
      return due.length;
    });
    expect(asked).toEqual([1, 0, 1, 0]);
  });

  test('is one CTRL save, and the whole band flees if it fails', () => {
    const table = withAda('foe Cultist', 'foe Cultist', 'foe Cultist', 'foe Witch', 'hurt Cultist 99');
    expect(table.gm(`roll prompt=${morale(table)[0].id} dice=11`).rolls[0].target).toBe(10);
    expect(table.state.foes.map(({ rout }) => rout)).toEqual([null, 'fled', 'fled', null]);
  });

  test("may use a leader's CTRL", () => {
    const table = withAda('foe Cultist count=3', 'foe Witch', 'hurt Cultist 1 99');
    expect(table.gm('morale Cultist 3 leader=Witch dice=13').rolls).toMatchObject([{ target: 13, outcome: 'success' }]);
    expect(morale(table)).toEqual([]);
  });
});

describe('the bestiary', () => {
  test('has fourteen creatures, one click each', () => {
    const table = withAda();
    const clicks = table
      .view()
      .panels.find(({ place }) => place === 'foes')
      .offers.filter(({ fields }) => !fields);
    for (const { move } of clicks) table.gm(move);
    expect(table.state.foes.map(({ name }) => name)).toEqual(BESTIARY.map(({ name }) => name));
    expect(table.values('Fleshsmith')).toMatchObject({ hp: 12, armor: 2, str: 16, dex: 8, ctrl: 10 });
  });

  test('reads CHA as CTRL, and a missing ability as 10', () => {
    const table = withAda('foe echo', 'foe swarm', 'foe Clerk wil=7', 'foe Agnes like=Witch hp=2');
    expect(['Echo', 'The Swarm', 'Clerk'].map((name) => table.values(name).ctrl)).toEqual([14, 10, 7]);
    expect(table.values('Agnes')).toMatchObject({ hp: 2, armor: 2 });
    expect(table.state.foes.at(-1).about).toMatch(/Spells: .+ and .+/);
  });

  test("critical damage shows its dealer's trigger, and the Echo feeds on it", () => {
    const table = withAda('foe Echo', 'set Echo str=3', 'attack Ada as=Echo dice=7');
    expect(cardIn(table.as('Ada', 'roll dice=20'))).toMatchObject({ kicker: 'Critical damage', title: 'Echo' });
    expect(table.values('Echo').str).toBe(12);
  });
});
