import { expect, test } from 'vitest';
import { OUR_CARDS } from '../../../../engine/games/descent/cards/set.ts';
import { emptyTable } from '../../../support/table.ts';

const SAVED = JSON.stringify(OUR_CARDS, null, 2);

test.each([
  ['two monsters of one name', SAVED.replace('"Animated Armor"', '"Werewolf"'), /^Monster “Werewolf”: .*twice/],
  [
    'a Resistance that stops nothing',
    SAVED.replace('"physical"', '"phisical"'),
    /^Monster “Animated Armor”, resistance, against 1: .*Did you mean physical\?/,
  ],
])('a file with %s is refused with the place, and the saved one loads', async (_, file, message) => {
  const c = await emptyTable({ game: 'descent' });
  const { status, body } = await c.request('PUT', '/content/cards', file);
  expect([status, body.error.message]).toEqual([400, expect.stringMatching(message)]);
  expect((await c.api('PUT', '/content/cards', SAVED)).content[0].value).toEqual(OUR_CARDS);
});

async function loaded(edit) {
  const c = await emptyTable({ game: 'descent' });
  const cards = structuredClone(OUR_CARDS);
  edit(cards);
  return (await c.request('PUT', '/content/cards', cards)).body;
}

test('cards that were edited by hand load as the clean ones do', async () => {
  const { content } = await loaded(({ humans, monsters, items }) => {
    const { dex, int, ...ichabod } = humans['Ichabod Crane'];
    humans['Ichabod Crane'] = { ...ichabod, DEX: String(dex), ' Int ': ` +${int} ` };
    const { torsoForTwo, ...dracula } = monsters.Dracula;
    delete monsters.Dracula;
    monsters['Dracula '] = { ...dracula, torso_for_two: torsoForTwo };
    Object.assign(items.Brandy, { damage: '', type: null, stun: ' ', guard: null });
    for (const card of Object.values(items)) if (card.undodgeable) card.undodgeable = 'Yes';
    const { resistance } = monsters.Werewolf;
    resistance.against = resistance.against.join(', ');
    for (const pool of Object.values(monsters).flatMap(({ pools }) => Object.values(pools)))
      if (pool.dodge < 0) pool.dodge = `−${-pool.dodge}`;
  });
  expect(content[0].value).toEqual(OUR_CARDS);
});

test.each(['2d8–1', '2D8 — 1', '2d8−1'])('the dice %s are 2d8-1', async (damage) => {
  const { content } = await loaded(({ monsters }) => Object.assign(monsters.Dracula.attack, { damage }));
  expect(content[0].value.monsters.Dracula.attack.damage).toBe('2d8-1');
});

test('every faulty card is named, with a path for programs', async () => {
  const { error } = await loaded(({ humans, monsters, scenes }) => {
    Object.assign(humans['Ichabod Crane'], { dex: '6.5', Arc: 1, text: null });
    monsters.Dracula.attack = 'Bite';
    monsters.Werewolf.dodge = 9;
    scenes['The Jars'].options[1].label = 7;
  });
  expect(error.message.split('\n')).toEqual([
    'Human “Ichabod Crane”, text: This is missing.',
    'Human “Ichabod Crane”, dex: This needs a whole number from 0 to 8.',
    'Human “Ichabod Crane”: Doomcast does not know “Arc”. Did you mean arc?',
    ...Object.keys(OUR_CARDS.monsters).flatMap(
      (name) =>
        ({
          Dracula: 'Monster “Dracula”, attack: This needs names with their values, in { }.',
          Werewolf: 'Monster “Werewolf”, dodge: This needs a whole number from 0 to 8.',
        })[name] ?? [],
    ),
    'Scene “The Jars”, option 2, label: This needs some text, in quotes.',
  ]);
  expect(error.faults.at(-1).path).toBe('scenes.The Jars.options[1].label');
});

test('a refusal says when there are more faults than it names', async () => {
  const { error } = await loaded(({ scenes }) => {
    for (const scene of Object.values(scenes)) Object.assign(scene, { text: 1, room: 'crypt' });
  });
  expect(error.faults).toHaveLength(20);
  expect(error.message).toMatch(/\nThese are the first 20 faults, and there are more\.$/);
});
