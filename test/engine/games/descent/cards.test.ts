import { describe, expect, test } from 'vitest';
import { checked } from '../../../../controller/problem.ts';
import { seeded } from '../../../../engine/dice/random.ts';
import { lossInWords } from '../../../../engine/games/descent/cards/describe.ts';
import { cardSet, newCardSet, OUR_CARDS } from '../../../../engine/games/descent/cards/set.ts';
import { descent } from '../../../../engine/games/descent/index.ts';
import { ROOM_IDS } from '../../../../engine/games/descent/rooms/map.ts';
import { sampleMove } from '../../../../engine/kit/sample.ts';
import { rulesOf } from '../../../../engine/play/rules.ts';
import { given } from '../../../support/given.ts';
import { cardsWith, sceneIn } from './tables.ts';

const { humans, monsters, items, scenes } = OUR_CARDS;

function edited(edit) {
  const cards = structuredClone(OUR_CARDS);
  edit(cards);
  return cards;
}

describe('our cards', () => {
  test('keep what the rulebook gives', () => {
    expect(Object.keys(humans)).toEqual(['Ichabod Crane', 'Dr. Frankenstein', 'Madeline Usher']);
    expect(Object.values(humans).map(({ leg }) => leg)).toEqual([5, 5, 5]);
    expect(Object.values(humans['Dr. Frankenstein'].specials)).toMatchObject([
      { damage: '2d8', everyPool: true },
      { heal: '1d8' },
    ]);
    expect(Object.fromEntries(Object.entries(monsters).map(([name, { room }]) => [name, room]))).toEqual({
      'Animated Armor': 'armory',
      Dracula: 'escape',
      'Dr. Jekyll and Mr. Hyde': 'cellar',
      'Stitched Monster': 'library',
      Werewolf: 'bedroom',
      'Yellow Wallpaper Monster': 'kitchen',
    });
  });

  test.each(ROOM_IDS.filter((id) => id !== 'escape'))('have two scenes for the %s', (id) => {
    expect(Object.values(scenes).filter(({ room }) => room === id).length).toBeGreaterThanOrEqual(2);
  });

  test("make every monster's pool matter, and tell of it without a number", () => {
    for (const card of Object.values(monsters).flatMap(({ pools }) => Object.values(pools))) {
      expect(lossInWords({ card })).not.toBe('');
      expect(card.disabled).not.toMatch(/\d/);
    }
  });

  test('put every item somewhere, and fit in a request when saved', () => {
    const found = Object.values(scenes).flatMap(({ options }) => options.flatMap(({ success }) => success.item ?? []));
    expect(new Set([...found, 'Dynamite'])).toEqual(new Set(Object.keys(items)));
    expect(Buffer.byteLength(JSON.stringify(OUR_CARDS, null, 2))).toBeLessThan(64 * 1024);
  });
});

describe('another set', () => {
  test.each([
    [
      (set) => Object.assign(set.monsters.Werewolf, { dodge: 9 }),
      'Monster “Werewolf”, dodge: This needs a whole number from 0 to 8.',
    ],
    [(set) => delete set.humans['Madeline Usher'].torso, 'Human “Madeline Usher”, torso: This needs a whole number'],
    [
      (set) => Object.assign(set.monsters.Dracula, { dodeg: 1 }),
      'Monster “Dracula”: Doomcast does not know “dodeg”. Did you mean dodge?',
    ],
    [
      (set) => Object.assign(set.monsters.Dracula.attack, { damage: '2d' }),
      'Monster “Dracula”, attack, damage: Write dice like 2d8+3',
    ],
    [
      (set) => Object.assign(set.monsters.Dracula, { room: 'crypt' }),
      'Monster “Dracula”, room: This must be brewery, study',
    ],
    [
      (set) => Object.assign(set.monsters.Dracula.pools, { fangs: { hp: 1, disabled: 'No.' } }),
      'Monster “Dracula”, pool “fangs”: This name is taken.',
    ],
    [(set) => delete set.monsters.Dracula, 'Monsters: A set needs a monster whose room is "escape"'],
    [(set) => delete set.items.Dynamite, 'Item “Dynamite”: The Attic gives this item'],
    [(set) => delete set.items.Brandy.heal, 'Item “Brandy”: This card does nothing.'],
    [
      (set) => delete set.humans['Ichabod Crane'].specials['Blind Panic'],
      'Human “Ichabod Crane”, specials: A Human has two specials.',
    ],
    [
      (set) => delete set.scenes['The Jars'].options[0].failure,
      'Scene “The Jars”, option 1, failure: An option has a failure',
    ],
    [
      (set) => Object.assign(set.scenes['The Jars'].options[1].success, { item: 'Brandi' }),
      'Scene “The Jars”, option 2, success, item: No item is called “Brandi”. Did you mean Brandy?',
    ],
  ])('is refused with the card and field named: %#', (edit, message) => {
    for (const schema of [cardSet, newCardSet]) expect(() => checked(schema, edited(edit))).toThrow(message);
  });

  const many = (count, card) => Object.fromEntries(Array.from({ length: count }, (_, at) => [`Card ${at}`, card]));

  test.each([
    [
      (set) => set.monsters.Werewolf.resistance.against.push('phisical'),
      'Monster “Werewolf”, resistance, against 2: No card deals phisical damage, so this would stop nothing. Did you mean physical?',
    ],
    [
      (set) => Object.assign(set.items['Silver Bullet'], { type: 'sliver' }),
      'Monster “Animated Armor”, resistance, against 3: No card deals silver damage',
    ],
    [
      (set) => Object.assign(set.humans['Ichabod Crane'].specials['Blind Panic'], { type: 'phisical' }),
      'Human “Ichabod Crane”, special “Blind Panic”, type: Did you mean physical',
    ],
    [(set) => Object.assign(set.items, many(200, items.Brandy)), 'Items: This may hold at most 200 entries.'],
  ])('is refused when it is loaded, and still opens if it was stored: %#', (edit, message) => {
    const { schema, upload } = descent.content.cards;
    expect(() => checked(upload, edited(edit))).toThrow(message);
    expect(checked(schema, edited(edit))).toEqual(edited(edit));
  });

  test.each([
    [
      (set) => Object.assign(set.scenes['The Jars'], { options: Array(300_000).fill({}) }),
      'Scene “The Jars”, options: This may hold at most 200',
    ],
    [
      (set) => Object.assign(set.scenes['The Jars'], { room: 'é'.repeat(500_000) }),
      'Scene “The Jars”, room: This is far too long.',
    ],
    [
      (set) => Object.assign(set.scenes['The Jars'], { room: JSON.parse('['.repeat(2000) + ']'.repeat(2000)) }),
      'too many brackets',
    ],
  ])('far too large is refused for that, before the card is read: %#', (edit, message) => {
    for (const schema of [cardSet, newCardSet]) expect(() => checked(schema, edited(edit))).toThrow(message);
  });

  test('is read no further than a refusal can name', () => {
    const { issues } = newCardSet.safeParse(edited((set) => Object.assign(set, { scenes: many(200, {}) }))).error;
    expect([issues.length, issues.at(-1).path[1]]).toEqual([21, 'Card 6']);
  });

  test('may differ in letter case and spacing', () => {
    const typed = edited((set) => {
      Object.assign(set.monsters.Dracula, { room: 'ESCAPE!', text: ` ${monsters.Dracula.text}\u200b` });
      set.monsters.Dracula.attack.damage = monsters.Dracula.attack.damage.toUpperCase().replace('+', ' + ');
      set.scenes['The Jars'].options[0].roll = 'INT';
    });
    expect(checked(newCardSet, typed)).toEqual(OUR_CARDS);
  });

  test('can be loaded at any moment of a game', () => {
    const { 'Ichabod Crane': tall, 'Madeline Usher': pale } = humans;
    const strangers = cardsWith({
      humans: { Ann: { ...tall, called: 'Ann' }, Bo: { ...pale, called: 'Bo' }, Cy: { ...pale, called: 'Cy' } },
      scenes: { Door: sceneIn('study', { item: 'Salts' }) },
    });
    const random = seeded(5);
    const table = given(descent, 'party');
    let endings = 0;
    for (let step = 0; step < 700; step++) {
      table.rules = rulesOf(descent, { content: { cards: random(2) > 1 ? strangers : OUR_CARDS } });
      for (const who of ['everyone', 'Ichabod']) expect(table.view(who).characters).toHaveLength(3);
      table.gm(sampleMove(table, random));
      endings += Number(table.state.ending !== null);
    }
    expect(endings).toBeGreaterThan(0);
  });
});
