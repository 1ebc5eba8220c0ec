import { describe, expect, test } from 'vitest';
import { injuryRow } from '../../../../engine/games/arkham/tables/rows.ts';
import { compose } from '../../../../engine/screen/compose.ts';
import { offersOf } from '../../../support/offers.ts';
import { withRita } from './table.ts';

describe('a button', () => {
  test('that attacks names the weapon', () => {
    const table = withRita('foe Ghoul', 'arm Rita Revolver skill=ranged damage=2');
    expect(table.preview('Rita', 'attack Ghoul 2').note).toBe('Revolver · Spends 2 dice');
  });

  test.each([
    [[], 'Spends 1 die · An injury follows'],
    [['fight'], 'Spends 1 die'],
  ])('that rolls after straining warns of an injury that the roll brings: %j', (setup, note) => {
    expect(withRita(...setup, 'hurt Rita 1', 'strain as=Rita').preview('Rita', 'roll wits 1').note).toBe(note);
  });

  test.each([
    [6, '2 damage'],
    [2, '2 damage, which strikes out every die'],
  ])('that takes a hit says what gets through armour, at a limit of %i', (limit, note) => {
    const table = withRita(`set Rita armor=1 limit=${limit}`, 'foe Ghoul damage=3', 'attack Rita 1 as=Ghoul dice=6');
    expect(table.prompts('Rita')[0].offers.find(({ id }) => id === 'take').note).toBe(note);
  });

  test('that ends the scene warns the GM of a secret roll that it would drop', () => {
    const next = offersOf(withRita('ask Rita wits secret').view()).find(({ id }) => id === 'next');
    expect(next.confirm).toContain('will be dropped');
  });
});

test.each([
  [
    'Dire',
    ['hurt Rita 1', 'add Joe', 'hurt Joe 6', 'injure Joe Slowed', 'add Ida', 'injure Ida Slowed', 'injure Ida Dire'],
  ],
  ['Nasty Cut', ['add Ida', 'injure Ida Slowed', 'injure Ida "Nasty Cut"', 'hurt Ida 6']],
])('treatment starts with the most urgent injury: %s', (name, setup) => {
  const table = withRita(...setup);
  const form = table.plate('Rita', 'Rita').actions.find(({ id }) => id === 'treat');
  expect(table.rita(compose(form, { dice: '1' })).summary).toContain(`treats Ida for ${name}`);
});

describe('a player who cannot act is told', () => {
  const told = (...setup) =>
    withRita(...setup)
      .view('Rita')
      .panels.find(({ id }) => id === 'waiting').widgets[0].rows[0];

  test('how long they have to live', () => {
    expect(told('injure Rita Dire', 'scene')).toMatchObject({
      text: 'Rita is dying, and cannot act until Dire is treated.',
      detail: 'Fatal in 30 minutes · 3 successes to treat',
    });
  });

  test('when they can strain', () => {
    expect(told('fight gm', 'hurt Rita 6').text).toContain("must wait for the investigators' next turn");
    expect(told('fight gm', 'hurt Rita 6', 'next').text).not.toContain('must wait');
  });

  test('whose turn refills the pool', () => {
    expect(told('fight', 'roll wits 6 as=Rita').text).toContain("until their side's next turn");
  });
});

test.each([
  ['that a fight is over', ['fight'], 'scene', 'The fight is over.'],
  ['that a hit found someone down', ['hurt Rita 6'], 'hurt Rita 2', 'Every die was struck out already.'],
  ["a new weapon's skill", [], 'arm Rita Colt skill=melee', 'for 1 damage by Melee Combat.'],
])('the log says %s', (_, setup, command, said) => {
  expect(withRita(...setup).gm(command).summary).toContain(said);
});

test('an injury may have its penalty written with a minus, on all skills', () => {
  const row = { min: 1, name: 'Broken Ribs' };
  expect(injuryRow.parse({ ...row, penalty: -2, skills: 'All' })).toEqual(injuryRow.parse({ ...row, penalty: 2 }));
});
