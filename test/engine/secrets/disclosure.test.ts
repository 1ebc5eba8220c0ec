import { describe, expect, test } from 'vitest';
import { GAMES } from '../../../engine/games/index.ts';
import { GM } from '../../../engine/play/audience.ts';
import { given } from '../../support/given.ts';
import { offersOf } from '../../support/offers.ts';
import { warningFor } from '../../support/playing.ts';
import { HIDING } from '../../support/secret-play.ts';

const { house, liminal, arkham, descent } = GAMES;
const withTwo = (...lines) => given(house, 'add Ada rating=3', 'add Bo rating=3', ...lines);
const seen = (table, who, name) => table.view(who).characters.find((plate) => plate.name === name).values;
const seatOf = (table, name) => ({
  role: 'seat',
  character: table.state.characters.find((each) => each.name === name).id,
});
const warning = (table, caller, text) => warningFor(table, { input: text, caller });

describe('a value changed in secret', () => {
  test("stays as it was for all but the GM and its player, in the party's Doom and the dread too", () => {
    const table = withTwo();
    const before = ['everyone', HIDING].map(table.view);
    const entry = table.gm('doom Ada +2 secret');
    table.gm('wound Bo 3 secret');

    expect(['everyone', HIDING].map(table.view)).toEqual(before);
    expect(table.view('gm').values.doom).toBe(2);
    expect([seen(table, 'Ada', 'Ada').doom, seen(table, 'Bo', 'Ada').doom]).toEqual([2, 0]);
    expect([seen(table, 'Bo', 'Bo').physical, seen(table, 'Ada', 'Bo').physical]).toEqual([[3], []]);
    expect(entry.for('Ada').summary).toMatch(/Doom/);
    expect(entry.for('Bo').summary).toBe('The GM does something in secret.');
  });

  test('is shown by disclose, one character at a time or all at once', () => {
    const table = withTwo('doom Ada +2 secret', 'wound Bo 3 secret');
    expect(table.view().characters.map(({ undisclosed }) => undisclosed)).toEqual([true, true]);
    expect(table.refused('Ada', 'disclose Ada').status).toBe(403);

    expect(table.gm('disclose Ada').for('everyone').summary).toContain(
      'Something that happened to Ada in secret is now known.',
    );
    expect(table.view('everyone').values.doom).toBe(2);
    expect(seen(table, 'everyone', 'Bo').physical).toEqual([]);
    expect(table.refused('gm', 'disclose Ada')).toMatchObject({ status: 409, code: 'nothing-secret' });

    table.gm(offersOf(table.view()).find(({ label }) => label === 'Disclose all').move);
    expect(seen(table, 'everyone', 'Bo').physical).toEqual([3]);
    expect(table.state.undisclosed).toEqual([]);
  });

  test('is shown by a public change to it, and by no other', () => {
    const table = withTwo('doom Ada +2 secret');
    for (const text of ['wound Ada 1', 'doom Bo +1', 'roll vs 3 as=Ada dice=6,6,6,1', 'round']) {
      expect(warning(table, GM, text), text).toBeUndefined();
      table.gm(text);
    }
    expect([seen(table, 'everyone', 'Ada').doom, table.view('everyone').values.doom]).toEqual([0, 1]);

    expect(warning(table, GM, 'doom Ada +1')).toBe('This can show everyone what happened to Ada in secret.');
    expect(warning(table, HIDING, 'doom Ada +1')).toBe('This can make a secret public.');
    table.gm('doom Ada +1');
    expect(seen(table, 'everyone', 'Ada').doom).toBe(3);
  });

  test('is shown by a public roll that uses it, and its player is warned first', () => {
    const table = withTwo('wound Bo 3 secret', 'doom Bo +1 secret');
    expect(warning(table, seatOf(table, 'Bo'), 'roll 2d6')).toBeUndefined();
    expect(warning(table, seatOf(table, 'Bo'), 'roll vs 3 secret')).toBeUndefined();
    expect(warning(table, seatOf(table, 'Bo'), 'roll vs 3')).toContain('to Bo in secret');

    table.gm('roll vs 3 as=Bo dice=6,6,6,1');
    expect(seen(table, 'everyone', 'Bo')).toMatchObject({ physical: [3], doom: 0 });
  });

  test('is shown whole, when a public wound joins secret ones on a track', () => {
    const table = withTwo('wound Bo 4', 'wound Bo 2 secret', 'wound Bo 1 mental secret');
    expect(warning(table, GM, 'wound Bo 3')).toContain('to Bo in secret');
    table.gm('wound Bo 3');
    expect(seen(table, 'everyone', 'Bo')).toMatchObject({ physical: [4, 2, 3], mental: [] });
  });

  test('is shown with the fall that it caused, by a public death roll', () => {
    const table = withTwo('wound Ada 1 secret', 'wound Ada 5 secret', 'endure as=Ada dice=1,1,1,1', 'death Ada');
    expect(seen(table, 'everyone', 'Ada')).toMatchObject({ physical: [1, 5], status: 'unconscious' });
  });

  test('is not announced by a new round that only clears a secret turn', () => {
    const table = given(liminal, 'add Ada', 'foe Cultist hp=20', 'round', 'save as=Ada dice=1');
    table.gm('attack Cultist as=Ada dice=4 secret');
    expect(warning(table, GM, 'round')).toBeUndefined();
    expect(table.gm('round').summary).not.toMatch(/secret/);
  });

  test('stays secret when another takes a public fallout, and that player is not told whose it is', () => {
    const table = given(liminal, 'add Ada', 'add Milo', 'fallout 9 Ada secret', 'fallout 5 Milo', 'fallout Milo');
    expect(table.refused('Milo', 'fallout 9').code).toBe('not-now');
    expect(JSON.stringify(table.view('Milo').prompts)).toContain('Liminal Communion');
  });

  test('is known to the player who is given an item in secret, who is warned before using it openly', () => {
    const table = given(descent, 'party', 'foe Bat torso=50', 'grant dynamite Ichabod secret');
    expect([seen(table, 'Ichabod', 'Ichabod').items, seen(table, 'Madeline', 'Ichabod').items]).toEqual([
      ['Dynamite'],
      [],
    ]);
    expect(warning(table, seatOf(table, 'Ichabod'), 'use dynamite')).toMatch(/in secret/);
    table.as('Ichabod', 'use dynamite');
  });

  test('goes unseen with a character who leaves', () => {
    const table = withTwo('doom Ada +2 secret');
    expect(table.gm('remove Ada').for('everyone').summary).toBe('Ada leaves the table.');
    expect(table.state.undisclosed).toEqual([]);
  });

  test('that is changed back in secret was never there', () => {
    const table = withTwo('doom Ada +2 secret');
    expect(table.gm('doom Ada -2 secret').for('everyone').summary).toBe('The GM does something in secret.');
    expect(table.state.undisclosed).toEqual([]);
  });

  test("of the table's goes with the secrets of whoever changed it", () => {
    const table = withTwo('roll vs 1 as=Ada secret dice=4,4,6', 'doom Bo +1 secret', 'disclose Bo');
    expect(table.view('everyone').values.houseActs).toBe(0);
    table.gm('disclose Ada');
    expect(table.view('everyone').values.houseActs).toBe(1);
  });

  test('cannot be found by another player through a refusal, a report or a preview', () => {
    const [plain, secret] = [withTwo(), withTwo('wound Ada 3 secret', 'doom Ada +2 secret')];
    for (const text of ['treat Ada', 'doom']) {
      expect(secret.attempt('Bo', text), text).toEqual(plain.attempt('Bo', text));
      expect(secret.preview('Bo', text), text).toEqual(plain.preview('Bo', text));
      expect(warning(secret, seatOf(secret, 'Bo'), text)).toBeUndefined();
    }
  });

  test.each([
    [arkham, 'hurt NAME 2 secret'],
    [liminal, 'stress NAME 1 secret'],
    [descent, 'set NAME xp=4 secret'],
  ])('is held back in every game: %#', (game, text) => {
    const table = given(game, 'party');
    const { name } = table.state.characters[0];
    const before = table.view('everyone');
    table.gm(text.replace('NAME', `"${name}"`));
    expect(table.view('everyone')).toEqual(before);
    table.gm(`disclose "${name}"`);
    expect(seen(table, 'everyone', name)).toEqual(table.values(name));
    expect(table.view('everyone')).not.toEqual(before);
  });
});

describe("a foe's secret attack", () => {
  test('is told to its victim, and to no other player', () => {
    const entry = given(liminal, 'add Milo hp=4', 'add Ada', 'foe Cultist').gm('attack Milo as=Cultist secret dice=2');
    expect(entry.for('Milo').summary).toContain('Milo takes 2 damage');
    expect(entry.for('Ada').summary).toBe('Cultist rolls in secret.');
  });

  test('is dodged in secret, and then the fight goes on in the open', () => {
    const attacks = ['Ichabod', 'Frankenstein', 'Madeline'].map((name) => `attack as=${name} dice=1,8`);
    const table = given(
      descent,
      'party',
      'foe Rat torso=60 dodge=1 damage=1d4',
      ...attacks,
      'strike Ichabod secret dice=4',
    );
    const before = seen(table, 'everyone', 'Ichabod');
    expect(table.refused('Madeline', 'attack').code).toBe('not-your-turn');
    expect(table.gm('dodge as=Ichabod dice=8').for('everyone').summary).toBe('Ichabod rolls in secret.');
    expect(seen(table, 'everyone', 'Ichabod')).toEqual(before);
    expect(table.prompts('Ichabod')).toMatchObject([{ secret: false }]);
    table.as('Ichabod', 'attack');
  });
});

test.each([
  [liminal, 'foe Agnes critical=possessed hidden'],
  [liminal, 'set Ada marks=possessed secret hp=1'],
  [house, 'set Ada name=Wolf secret'],
])('secret or hidden at the end of unquoted text is refused, and never played in public: %#', (game, text) => {
  const table = given(game, game === house ? 'add Ada rating=3' : 'add Ada');
  expect(table.refused('gm', text).code).toBe('flag-in-label');
  table.gm('sheet as=Ada note=a secret door');
});

describe('a hidden foe', () => {
  test('leaves its name to a foe in the open', () => {
    const table = withTwo('foe Lodger rating=4 hidden');
    const entry = table.gm('foe Lodger rating=2');
    expect(table.view('everyone').foes.map(({ name }) => name)).toEqual(['Lodger']);
    expect(entry.summary).toContain('The hidden Lodger is now called Lodger 2.');
    expect(entry.for('everyone').summary).not.toMatch(/hidden|2\./);
    expect(table.view().foes).toMatchObject([{ name: 'Lodger 2', secret: true }, { name: 'Lodger' }]);
  });

  test("leaves its name to a player's new character", () => {
    const table = given(liminal, 'foe Mallory hp=5 hidden');
    table.as({ role: 'seat', character: null }, 'create Mallory');
    expect(table.view('everyone').characters.map(({ name }) => name)).toEqual(['Mallory']);
    expect(table.state.foes.map(({ name }) => name)).toEqual(['Mallory 2']);
  });

  test('is neither added nor named from chat', () => {
    const chat = { ...GM, chat: true };
    const table = withTwo('foe Lodger rating=4 hidden');
    expect(table.refused(chat, 'foe Ghoul rating=3 hidden').code).toBe('secret-in-chat');
    for (const text of ['reveal Lodger', 'reveal Lodgr'])
      expect(table.refused(chat, text)).toEqual(withTwo().refused(chat, text));
  });

  test('is not made known without a warning', () => {
    const table = withTwo('foe Lodger rating=4 hidden');
    expect(warning(table, GM, 'ask Ada defend Lodger')).toBe('This tells everyone of Lodger, hidden until now.');
    expect(warning(table, GM, 'ask Ada defend Lodger secret')).toBeUndefined();
  });
});

test('what a sheet keeps private is not taken from chat', () => {
  const table = withTwo('sheet as=Ada note="I have the key"');
  const chat = { ...seatOf(table, 'Ada'), chat: true };
  for (const text of ['sheet', 'sheet note="x"', 'sheet use=Matches'])
    expect(table.refused(chat, text).code).toBe('secret-in-chat');
  table.as(chat, 'sheet colour=teal');
});

describe('under Hide secrets', () => {
  test("a secret roll's House Die is on no button", () => {
    const table = withTwo('roll as=Ada secret dice=5,5,4');
    expect(JSON.stringify(table.view())).toContain('black 4');
    expect(JSON.stringify(table.view(HIDING))).not.toContain('black 4');
  });

  test('every foe has a card with Reveal, and no other button is lost to its name', () => {
    const table = withTwo('foe Rat rating=1', 'foe Lodger rating=4 hidden');
    const { foes, characters } = table.view(HIDING);
    expect(foes.map(({ name, widgets, offers }) => [name, widgets, offers.some(({ id }) => id === 'reveal')])).toEqual([
      ['Rat', [], true],
      ['Hidden foe', [], true],
    ]);
    expect(characters[0].offers.map(({ label }) => label).join()).toContain('Rating');
  });

  test('anything may be typed, and a refusal that would name a secret is kept back', () => {
    const table = withTwo('foe Lodger rating=4 hidden');
    expect(table.refused(HIDING, 'reveal Lodgr').code).toBe('reason-hidden');
    expect(table.refused(HIDING, 'doom Adda +1').message).toContain('Did you mean Ada?');
    expect(table.as(HIDING, 'set Lodger rating=5').summary).not.toContain('Lodger');
  });
});

describe('the limit of prompts', () => {
  const piled = (count) => given(arkham, 'add Ada', ...Array(count).fill('injure Ada'));

  test('refuses the command that would pass it, and drops no consequence', () => {
    const table = piled(30);
    expect(table.refused('gm', 'injure Ada')).toMatchObject({ status: 409, code: 'too-many-prompts' });
    expect(table.prompts('Ada')).toHaveLength(30);
  });

  test('lets a stored table that is past it play on', () => {
    const table = piled(1);
    const [prompt] = table.state.prompts;
    table.state = arkham.state.parse({
      ...table.state,
      prompts: Array.from({ length: 300 }, (_, at) => ({ ...prompt, id: `0-${at}` })),
    });
    table.gm('add Bo');
    table.gm('dismiss Ada');
    expect(table.prompts('Ada')).toHaveLength(299);
  });
});
