import { dequal } from 'dequal';
import { describe, expect, test } from 'vitest';
import { house } from '../../../../engine/games/house/index.ts';
import { compose } from '../../../../engine/screen/compose.ts';
import { given } from '../../../support/given.ts';
import { offersOf } from '../../../support/offers.ts';
import { warningFor } from '../../../support/playing.ts';

describe('a hidden foe', () => {
  const haunted = () => given(house, 'add Ann', 'foe Lodger hidden rating=5', 'foe Mallory hidden', 'foe Rat');

  test.each([
    'clash Lodger Mallory',
    'clash Lodger Rat',
    'clash Rat Lodger',
    'clash Lodger vs 3',
    'wound Lodger Mallory 9',
    'rest Lodger',
    'heal Lodger',
    'wait 24',
  ])('is not named by %s', (text) => {
    const table = haunted();
    table.gm('wound Lodger 1');
    const entry = table.gm(text);
    expect(entry.summary).toContain('Lodger');
    for (const who of ['everyone', 'Ann'])
      expect(JSON.stringify([entry.for(who), table.view(who)])).not.toMatch(/Lodger|Mallory/);
  });

  test('is picked in no form, and says what picking it does', () => {
    const choices = offersOf(haunted().view()).flatMap(({ fields = [] }) => fields.filter(({ options }) => options));
    const picked = choices.flatMap(({ options, initial }) =>
      options.filter(({ value }) => initial?.some((each) => dequal(each, value))),
    );
    expect(picked.map(({ label }) => label)).toContain('Rat');
    expect(picked.map(({ label }) => label).join()).not.toMatch(/Lodger|Mallory/);
    const hidden = choices.flatMap(({ options }) => options).filter(({ label }) => /Lodger|Mallory/.test(label));
    expect(new Set(hidden.map(({ hint }) => hint))).toEqual(new Set(['Hidden: only you see the result']));
  });

  test('says that its attack will name it', () => {
    const notes = haunted()
      .view()
      .foes.map(({ offers }) => offers.find(({ id }) => id === 'attacks').note);
    expect(notes).toEqual([expect.stringContaining('Hidden'), expect.stringContaining('Hidden'), undefined]);
  });
});

test('every form that rolls, or asks for a roll, has Secret and honours it', () => {
  const scene = () =>
    given(house, 'add Ann', 'add Bo physical=2', 'add Cy', 'foe Rat', 'ask Ann vs 3', 'harm Ann vs 3', 'wait 8');
  const forms = offersOf(scene().view()).filter(
    ({ move, odds }) => (odds && move.name !== 'convert') || ['ask', 'harm', 'wound', 'heal'].includes(move.name),
  );
  expect(forms.length).toBeGreaterThan(30);
  for (const form of forms) {
    const sent = compose(form, { secret: true, who: ['Ann'], danger: ['Fire'] });
    const table = scene();
    const before = table.state.prompts.map(({ id }) => id);
    const { beats } = table.gm(sent).for('everyone');
    expect(beats, JSON.stringify(sent)).toMatchObject([{ moment: 'secret' }]);
    expect(table.state.prompts.filter(({ id, secret }) => !secret && !before.includes(id))).toEqual([]);
  }
});

test('the GM is warned of a public Doom that only makes up for one taken away in secret', () => {
  const table = given(house, 'add Ann doom=1', 'doom Ann -1 secret');
  expect(warningFor(table, { input: 'doom Ann +1', caller: { role: 'gm' } })).toMatch(/changed in secret/);
});
