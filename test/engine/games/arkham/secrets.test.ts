import { describe, expect, test } from 'vitest';
import { compose } from '../../../../engine/screen/compose.ts';
import { offersOf } from '../../../support/offers.ts';
import { withRita } from './table.ts';

const HIDDEN = ['foe Lurker hidden', 'foe Stalker hidden', 'foe Creeper hidden'];
const NAMES = /Lurker|Stalker|Creeper/;

/** All that the stream and Rita are told while the GM sends these. */
const toldOf = (table, ...lines) =>
  JSON.stringify(
    lines.map((text) => {
      const entry = table.gm(text);
      return ['everyone', 'Rita'].map((who) => [entry.for(who), table.view(who)]);
    }),
  );

describe('hidden NPCs', () => {
  test.each([
    ['attack Stalker 1 as=Lurker dice=6', 'react as=Stalker dice=1'],
    ['attack Stalker 1 as=Lurker dice=6', 'take as=Stalker'],
    ['attack Stalker 1 as=Lurker dice=6', 'scene'],
    ['attack Stalker 1 as=Lurker dice=1', 'reroll as=Lurker dice=6'],
    ['hurt Stalker 2', 'heal Stalker 1 as=Lurker dice=6'],
    ['horror Stalker 2', 'calm Stalker 1 as=Lurker dice=6'],
    ['attack Lurker 1 secret as=Rita dice=6', 'take as=Lurker'],
    ['hurt Lurker 2', 'heal Lurker 1 secret as=Rita dice=6'],
    ['ask Rita Lurker wits secret', 'attempt as=Lurker'],
  ])('are not named by "%s", then "%s"', (...lines) => {
    expect(toldOf(withRita(...HIDDEN), ...lines)).not.toMatch(NAMES);
  });

  test.each(['hurt', 'horror'])('are not counted by how "%s" looks', (verb) => {
    const seen = (whom) =>
      withRita(...HIDDEN)
        .gm(`${verb} ${whom} 1`)
        .for('everyone');
    expect(seen('Rita Lurker Stalker Creeper')).toEqual(seen('Rita'));
  });

  test("leave no trace on the GM's panels under Hide secrets", () => {
    const panels = (...lines) =>
      withRita(...lines)
        .view({ role: 'gm', hideSecrets: true })
        .panels.filter(({ secret }) => !secret);
    const unseen = ['hurt Creeper 6', 'injure Creeper Dire', 'attack Stalker 1 as=Lurker dice=6'];
    expect(panels(...HIDDEN, ...unseen.slice(0, 2), 'wait 40 minutes', unseen[2])).toEqual(panels('wait 40 minutes'));
  });

  test('are picked beforehand on no form, and their own forms say that they reveal', () => {
    const table = withRita(...HIDDEN, 'hurt Lurker 1', 'horror Lurker 1', 'injure Lurker Slowed');
    const picked = offersOf(table.view()).flatMap(({ fields = [] }) => fields.flatMap(({ initial }) => initial ?? []));
    expect(JSON.stringify(picked)).not.toMatch(NAMES);
    const ids = picked.map((value) => value?.who ?? value);
    for (const { id } of table.state.foes) expect(ids).not.toContain(id);
    const rolls = table.plate('Lurker', 'gm').offers.filter(({ odds, id }) => odds || id === 'act');
    expect(rolls.map(({ id }) => id)).toEqual(['roll', 'attack', 'act', 'heal', 'calm', 'treat']);
    for (const { note } of rolls) expect(note).toContain('Hidden: this reveals it');
  });
});

test("an NPC's forms and prompts give none of its skills", () => {
  const table = withRita('foe Ghoul', 'attack Ghoul 1 as=Rita dice=6', 'ask Ghoul wits');
  const rolls = table.plate('Ghoul', 'gm').offers.filter(({ odds }) => odds);
  expect(JSON.stringify([rolls, table.prompts('Ghoul')])).not.toContain('4+');
});

describe('Secret', () => {
  const busy = () =>
    withRita(
      ...['foe Ghoul', 'hurt Rita 1', 'horror Rita 1', 'scene', 'injure Rita Slowed', 'injure Rita', 'ask Rita lore'],
      ...['roll wits 2 horror=1 as=Rita dice=2,1', 'attack Rita 1 as=Ghoul dice=6'],
    );
  const rollsOf = (table) => offersOf(table.view('Rita')).filter(({ odds }) => odds);

  test('is on every form that rolls, and keeps its dice from the stream', () => {
    const verbs = rollsOf(busy()).map((offer) => {
      const { move } = compose(offer, { secret: true });
      expect(busy().rita(move).for('everyone'), move.name).toMatchObject({
        rolls: [],
        summary: 'Rita rolls in secret.',
      });
      return move.name;
    });
    expect(verbs.sort()).toEqual([
      'attack',
      'attempt',
      'calm',
      'heal',
      'injury',
      'react',
      'reroll',
      'roll',
      'roll',
      'trauma',
      'treat',
    ]);
  });

  test('stays with a roll that was changed in secret', () => {
    const table = withRita('roll wits 2 as=Rita dice=6,1', 'reroll secret as=Rita dice=6');
    expect(table.rita('insight').for('everyone').summary).toBe('Rita does something in secret.');
  });
});
