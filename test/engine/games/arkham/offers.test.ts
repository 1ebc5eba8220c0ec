import { describe, expect, test } from 'vitest';
import { INJURY_TABLE } from '../../../../engine/games/arkham/tables/injuries.ts';
import { compose } from '../../../../engine/screen/compose.ts';
import { offersOf } from '../../../support/offers.ts';
import { horrified, withRita } from './table.ts';

const actionOf = (table, id) => table.plate('Rita', 'Rita').actions.find((offer) => offer.id === id);
const gmOffer = (table, id) => offersOf(table.view()).find((offer) => offer.id === id);

describe('+1 success', () => {
  test.each([
    ['an attack', ['foe Ghoul', 'attack Ghoul 2 as=Rita dice=6,1']],
    ['a calming', ['horror Rita 2', 'calm 2 as=Rita dice=6,1']],
    ['a treatment', ['injure Rita Slowed', 'treat 2 as=Rita dice=6,1']],
    ['a healing that left no damage', ['hurt Rita 1', 'heal 2 as=Rita dice=6,1']],
  ])('is neither offered nor taken after %s, and no reroll is offered', (_, setup) => {
    const table = withRita(...setup);
    expect([actionOf(table, 'inspire'), actionOf(table, 'reroll')]).toEqual([undefined, undefined]);
    expect(table.why('insight')).toBe('no-use');
  });

  test('heals one more, while there is damage left', () => {
    const table = withRita('hurt Rita 2', 'heal 2 as=Rita dice=6,1');
    table.rita(compose(actionOf(table, 'inspire')));
    expect(table.values('Rita')).toMatchObject({ limit: 6, insight: 1 });
  });
});

test.each([
  ['the last die is rolled', ['hurt Rita 5', 'roll wits 1 as=Rita dice=6']],
  ['a friend has healed them', ['add Ida', 'hurt Rita 6', 'heal Rita 1 as=Ida dice=6']],
])('Strain does not become the big button when %s', (_, setup) => {
  const table = withRita(...setup);
  expect(actionOf(table, 'strain').verb).toBe('Strain, for an injury');
  expect(table.plate('Rita', 'Rita').actions.filter(({ extra }) => !extra)).toEqual([]);
});

test('a roll says what it spends', () => {
  expect(withRita().preview('Rita', 'roll wits 3 insight').note).toBe('Spends 3 dice and 1 insight');
});

test('insight for advantage is not offered on a roll that has it', () => {
  const [form] = withRita('ask Rita wits advantage').prompts('Rita')[0].offers;
  expect(form.fields.map(({ id }) => id).filter((id) => /insight|advantage/.test(id))).toEqual(['disadvantage']);
});

test('no die is offered against a hit that armour stops', () => {
  const table = withRita('set Rita armor=1', 'foe Ghoul', 'attack Rita 1 as=Ghoul dice=6');
  expect(table.prompts('Rita')[0].offers.map(({ id }) => id)).toEqual(['take']);
});

test("a roll of the player's own leaves a prompt for its skill waiting", () => {
  const table = withRita('ask Rita wits vs 2');
  const { rolls } = table.rita(compose(actionOf(table, 'roll'), { skill: ['wits'] }));
  expect([rolls[0].target, table.waiting()]).toEqual([1, ['task']]);
});

test('healing starts with whoever is down', () => {
  const table = withRita('add Ida', 'hurt Rita 1', 'hurt Ida 6');
  expect(compose(actionOf(table, 'heal')).move.args.who).toBe(table.plate('Ida').id);
});

describe('the end of a scene', () => {
  test.each(['scene', 'next', 'fight'])('by %s drops asked rolls, and keeps consequences', (ending) => {
    const table = withRita('ask Rita wits', 'injure Rita');
    expect(gmOffer(table, 'next').confirm).toContain('will be dropped');
    expect(table.gm(ending).summary).toContain('dropped');
    expect(table.waiting()).toEqual(['injury']);
  });

  test('says nothing of a secret roll that it drops', () => {
    const table = withRita('ask Rita wits secret');
    expect(table.gm('scene').summary).not.toContain('dropped');
    expect(table.waiting()).toEqual([]);
  });

  test('ends the choice over a drawback that ends with it', () => {
    const table = withRita(...horrified(6), 'roll wits 1 as=Rita dice=1', 'trauma as=Rita dice=5');
    expect(table.waiting()).toEqual(['drawback']);
    table.gm('scene');
    expect([table.waiting(), table.values('Rita').insight]).toEqual([[], 2]);
  });

  test('is not the end of a turn', () => {
    expect(withRita('fight', 'ask Rita wits', 'next').waiting()).toEqual(['task']);
  });
});

describe('of two with one name', () => {
  test('the injury that is picked is treated', () => {
    const table = withRita('injure Rita "Loss of a Sense" sense=sight', 'injure Rita "Loss of a Sense" sense=smell');
    const form = actionOf(table, 'treat');
    const [sight] = form.fields[0].options;
    expect(sight.hint).toContain('Sight');
    table.rita(compose(form, { who: [sight.value], pool: { ordinary: 2, horror: 0 }, dice: '6,6' }));
    expect(table.state.characters[0].injuries).toMatchObject([{ effect: 'Smell is gone.' }]);
  });

  test('the row of the injury table that is picked is given', () => {
    const injuries = INJURY_TABLE.initial.map((row) => (row.min < 3 ? { ...row, name: 'Bruised' } : row));
    const table = withRita({ content: { injuries } });
    const form = gmOffer(table, 'injure');
    table.gm(compose(form, { injury: [form.fields[0].options[2].value] }));
    expect(table.state.characters[0].injuries).toMatchObject([{ name: 'Bruised', effect: injuries[1].effect }]);
  });

  test('a new weapon does not replace the old', () => {
    const table = withRita('arm Rita Knife skill=melee damage=3');
    expect(table.refused('gm', compose(gmOffer(table, 'arm'), { weapon: 'knife' })).code).toBe('name-taken');
  });
});

describe('a correction', () => {
  test('that erases a grave injury gives back the dice that it took, and no others', () => {
    const table = withRita('hurt Rita 1', 'act as=Rita');
    const pool = table.poolOf('Rita');
    for (const text of ['injure Rita Comatose', 'injure Rita Dire', 'erase Rita Comatose']) table.gm(text);
    expect(table.values('Rita').status).toBe('wounded');
    table.gm('erase Rita Dire');
    expect(table.poolOf('Rita')).toBe(pool);
  });

  test('that erases the injury that killed someone brings them back', () => {
    const table = withRita('injure Rita Dire', 'wait 2 hours', 'erase Rita Dire');
    expect(table.values('Rita')).toMatchObject({ status: 'ok', limit: 6 });
  });

  test('clears what is emptied', () => {
    const table = withRita('set Rita armor=2', 'drawback as=Rita Runs');
    expect(table.gm(compose(gmOffer(table, 'edit'), { armor: null })).summary).toBe('Rita now has Armour 0.');
    table.gm(compose(gmOffer(table, 'drawback'), { label: '' }));
    expect(table.state.characters[0].drawback.text).toBe('');
  });

  test('logs only what changed', () => {
    const { summary } = withRita().gm('set Rita wits=4 melee=3 insight=2 insight-max=3 limit=6');
    expect(summary).toBe('Rita now has Melee Combat 3+ and Insight each game session 3.');
  });

  test('of a name shows in a hit that waits, and in a reroll', () => {
    const table = withRita('foe Ghoul', 'attack Rita 1 as=Ghoul dice=6', 'attack Ghoul 1 as=Rita dice=1');
    table.gm('set Ghoul name=Gnawer');
    expect(table.prompts('Rita')[0].kicker).toBe('Gnawer hits');
    expect(table.rita('reroll dice=1').summary).toContain('(attacks Gnawer)');
  });
});
