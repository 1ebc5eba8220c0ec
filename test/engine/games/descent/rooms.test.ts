import { describe, expect, test } from 'vitest';
import { EXIT_BARRED, FLESH_WALL, KEY_FITS } from '../../../../engine/games/descent/narration/speeches.ts';
import { GHOUL, house, sceneIn, TO_BLOOD_MOON, through, waiting } from './tables.ts';

const plan = (table) => table.view('everyone').board[0];
const roomOn = (table, id) => plan(table).rooms.find((room) => room.id === id);
const story = (table) => table.view().panels.find(({ id }) => id === 'story');
const scenes = (...cards) => ({
  cards: { scenes: Object.fromEntries(cards.map((card, at) => [`Scene ${'ABCD'[at]}`, card])) },
});

describe('rooms', () => {
  test.each(['go Study', '!GO to the study', 'enter study'])('%s enters, and the House gets its narration', (text) => {
    const table = house();
    table.as('Madeline', text);
    expect(roomOn(table, 'study').here).toBe(true);
    expect(story(table).widgets[0].body).toContain('Every drawer in the study');
    expect(table.refused('gm', 'go kitchen').code).toBe('in-a-room');
  });

  test("deal all of a room's scenarios, shuffled, one at a time, and then its reward", () => {
    const cards = {
      ...scenes(sceneIn('study'), sceneIn('study'), sceneIn('attic')).cards,
      monsters: { Rat: { ...GHOUL, room: 'study' } },
    };
    const orders = new Set();
    for (let seed = 1; seed <= 40; seed++) {
      const table = house({ cards, seed }, 'go study');
      const drawn = [1, 2, 3].map(() => {
        const { title } = table.gm('next').beats[0];
        expect(table.refused('gm', 'next').status).toBe(409);
        table.gm(title === 'Rat' ? 'set Rat torso=0' : 'choose 2');
        return title;
      });
      expect(drawn.toSorted()).toEqual(['Rat', 'Scene A', 'Scene B']);
      expect(table.values().found).toEqual([]);
      table.gm('next');
      expect(table.values().found).toEqual(['key']);
      orders.add(drawn.join());
    }
    expect(orders.size).toBe(6);
  });

  test('give their reward once, and the map shows it', () => {
    const table = house(...through('brewery'));
    expect(roomOn(table, 'brewery')).toMatchObject({ state: 'done', found: 'Acid' });
    expect(table.refused('gm', 'go brewery').code).toBe('room-done');
  });
});

describe('the Cellar', () => {
  test('turns the party back without the acid, even with the key, and says how', () => {
    const table = house(...through('study'));
    expect(roomOn(table, 'cellar').state).toBe('locked');
    expect(table.as('Ichabod', 'go cellar').for('everyone').beats).toMatchObject([
      { kind: 'card', title: 'The flesh wall' },
      { text: 'The party needs the acid from the Brewery.' },
    ]);
    expect(story(table).widgets.map(({ body }) => body)).toEqual([FLESH_WALL]);
    expect([table.values().phase, roomOn(table, 'cellar').state]).toEqual(['between-rooms', 'locked']);
  });

  test('is remembered when the key is found, only by a party that has been there', () => {
    const script = (...lines) => story(house(...lines, ...through('study'))).widgets.map(({ body }) => body);
    expect(script('go cellar')).toContain(KEY_FITS);
    expect(script()).not.toContain(KEY_FITS);
  });

  test('can be tried from the pages while it is barred, and is not put to chat', () => {
    const table = house();
    const [rooms] = table.view('Ichabod').characters[0].actions.find(({ id }) => id === 'go').fields;
    expect(rooms.options).toContainEqual({ label: 'Cellar (barred)', value: 'cellar' });
    expect(story(table).offers).toContainEqual({
      id: 'cellar',
      label: 'Cellar (barred)',
      move: { name: 'go', args: { room: 'cellar' } },
    });
    expect(story(table).ballot.options.map(({ label }) => label)).toEqual(['Brewery', 'Study', 'Kitchen']);
  });

  test('loses its flesh wall to the acid, and then wants the key', () => {
    const table = house(...through('brewery'));
    expect(table.gm('go cellar').summary).toContain('The trapdoor is locked.');
    expect(table.values().phase).toBe('between-rooms');
    expect(table.gm('go cellar').beats).toMatchObject([
      { kind: 'card', title: 'Locked' },
      { text: 'The party needs the key from the Study.' },
    ]);
    for (const line of through('study')) table.gm(line);
    expect(story(table).widgets.at(-1).body).toContain('keyhole');
    expect(roomOn(table, 'cellar').state).toBe('open');
  });

  test('flips the map after its scenarios, for good, and dread rises with it', () => {
    const table = house(scenes(sceneIn('cellar')), ...through('brewery', 'study'));
    expect(table.refused('gm', 'go library').code).toBe('other-map');
    for (const line of ['go cellar', 'next', 'choose 2']) table.gm(line);
    const before = table.view('everyone');
    expect(before.board[0].side).toBe('normal');
    expect(table.gm('next').moments).toEqual(['blood-moon']);
    expect(plan(table).side).toBe('blood-moon');
    expect(plan(table).rooms.map(({ name }) => name)).toEqual(['Library', 'Armory', 'Attic', 'Bedroom', 'Escape']);
    expect(table.view('everyone').dread).toBeGreaterThan(before.dread);
    expect(table.refused('gm', 'go kitchen').message).toContain('no way back');
  });
});

describe('the endings', () => {
  const toTheExit = [...TO_BLOOD_MOON, ...through('library', 'armory'), 'go escape', 'next'];

  test('the exit needs the spellbook and the dagger, and nothing from the Bedroom', () => {
    const table = house(...TO_BLOOD_MOON, ...through('library'));
    expect(table.gm('go escape').beats).toMatchObject([
      { kind: 'card', title: 'Barred' },
      { text: 'The party needs the dagger from the Armory.' },
    ]);
    expect([table.values().phase, story(table).widgets[0].body]).toEqual(['between-rooms', EXIT_BARRED]);
    expect(house(...toTheExit).values().phase).toBe('fight');
  });

  test('those who live through the last fight escape', () => {
    const table = house(...toTheExit, 'set Madeline torso=0', 'set Ghoul torso=1');
    const blow = table.as('Ichabod', 'attack dice=1,8');
    expect(blow.moments).toEqual(['foe-defeated', 'escape']);
    expect(blow.summary).toContain('Ghoul is slain. It falls.');
    expect(table.view('everyone').characters.map(({ status }) => status.text)).toEqual(['Escaped', 'Escaped', 'Dead']);
    expect(table.refused('gm', 'go attic').code).toBe('game-over');
  });

  test('a new game keeps the seats and nothing else', () => {
    const table = house(...toTheExit, 'set Ichabod torso=0 xp=4', 'set Ghoul torso=0');
    const ids = table.state.characters.map(({ id }) => id);
    table.gm('restart');
    expect(table.state).toEqual(house().state);
    expect(table.state.characters.map(({ id }) => id)).toEqual(ids);
  });
});

describe('scenes', () => {
  const drawn = (options, ...lines) => house(options, ...lines, 'go study', 'next');
  const xp = (table) => table.state.characters.map((human) => human.xp);

  test('pass to the left from the House, skipping the dead', () => {
    const table = house(scenes(...Array(4).fill(sceneIn('study'))), 'go study');
    const active = [1, 2, 3, 4].map((number) => {
      if (number === 3) table.gm('set Madeline torso=0');
      table.gm('next');
      const [{ name }] = table.view().prompts;
      table.as(name, 'choose 2');
      return name;
    });
    expect(active).toEqual(['Ichabod', 'Frankenstein', 'Ichabod', 'Frankenstein']);
  });

  test('take a choice from the Active Human alone, and once', () => {
    const table = drawn(scenes(sceneIn('study')));
    expect(table.refused('Madeline', 'choose 1')).toMatchObject({ status: 409, code: 'not-your-turn' });
    expect(table.refused('Ichabod', 'choose 3').message).toBe('This scene has options 1 to 2.');
    expect(table.refused('Ichabod', 'roll').code).toBe('choose-first');
    table.as('Ichabod', 'choose 1');
    expect(table.refused('Ichabod', 'choose 2').code).toBe('chosen');
    expect(table.preview('Ichabod', 'roll').odds).toMatchObject([{ chance: 0.5 }]);
  });

  test.each(['roll', 'try', 'roll int'])('a success by "%s" gives every living Human 1 XP', (text) => {
    const table = drawn(scenes(sceneIn('study')), 'set Madeline torso=0');
    table.as('Ichabod', 'choose 1');
    expect(table.as('Ichabod', `${text} dice=4`).summary).toContain('Well done.');
    expect(xp(table)).toEqual([1, 1, 0]);
  });

  test('or the Active Human alone, by the setting', () => {
    const table = drawn({ ...scenes(sceneIn('study')), settings: { sceneXpForActiveOnly: true } });
    for (const line of ['choose 1', 'roll dice=4']) table.as('Ichabod', line);
    expect(xp(table)).toEqual([1, 0, 0]);
  });

  test.each([
    ['active', '5', [27, 30, 30]],
    ['all', '5', [27, 27, 27]],
    ['random', '5,6', [30, 30, 27]],
  ])('a failure hurts the Torso of %s, and gives no XP', (who, faces, torsos) => {
    const table = drawn(scenes(sceneIn('study', {}, { who, damage: 3 })));
    for (const line of ['choose 1', `roll as=Ichabod dice=${faces}`]) table.gm(line);
    expect(table.state.characters.map(({ torso }) => torso.hp)).toEqual(torsos);
    expect(xp(table)).toEqual([0, 0, 0]);
  });

  test('an option with no roll gives no XP', () => {
    const table = drawn(scenes(sceneIn('study')));
    expect(table.as('Ichabod', 'choose 2').rolls).toEqual([]);
    expect(xp(table)).toEqual([0, 0, 0]);
  });

  test('pass on from a Human who leaves, and end when dismissed', () => {
    const table = drawn(scenes(sceneIn('study')));
    table.gm('away Ichabod');
    expect(waiting(table)).toEqual(['Frankenstein: Scene A']);
    table.gm('dismiss Frankenstein');
    expect(table.values().phase).toBe('room');
  });
});

describe('items', () => {
  const items = (table) => table.view().characters.map(({ values }) => values.items.join());

  test('the Attic gives the dynamite, which changes hands between rooms only', () => {
    const table = house(...TO_BLOOD_MOON, ...through('attic'));
    expect(table.refused('Madeline', 'give dynamite Frankenstein').code).toBe('not-held');
    table.as('Ichabod', 'give dynamite to Madeline');
    expect(items(table)).toEqual(['', '', 'Dynamite']);
    table.gm('go library');
    expect(table.refused('Madeline', 'give dynamite Ichabod').code).toBe('in-a-room');
  });

  test('the Humans decide who takes a find, until the next card', () => {
    const table = house(
      scenes(sceneIn('study', { item: 'salts' }), sceneIn('study', { item: 'salts' })),
      'go study',
      'next',
      'choose 1',
    );
    for (const line of ['roll dice=1', 'give salts Madeline']) table.as('Ichabod', line);
    table.gm('next');
    expect(table.refused('Madeline', 'give salts Ichabod').code).toBe('in-a-room');
    for (const line of ['choose 1', 'roll dice=1']) table.as('Frankenstein', line);
    expect(items(table)).toEqual(['', '', 'Salts']);
  });

  test("the living pick up the dead's, and what opens doors is the party's", () => {
    const table = house('grant dynamite Ichabod', 'grant key', 'set Ichabod torso=0');
    expect(items(table)).toEqual(['', 'Dynamite', '']);
    expect(table.refused('Madeline', 'give key Frankenstein').code).toBe('party-item');
  });
});

describe("chat's ballots", () => {
  const labels = (table) => story(table).ballot.options.map(({ label }) => label);
  const elect = (table, at) => table.gm(story(table).ballot.options[at].move);

  test("settle the next room, a scene's option and the monster's target", () => {
    const table = house(scenes(sceneIn('study')));
    expect(labels(table)).toEqual(['Brewery', 'Study', 'Kitchen']);
    elect(table, 1);
    table.gm('next');
    expect(labels(table)).toEqual(['Think', 'Leave']);
    const stale = story(table).ballot.options[1].move;
    elect(table, 0);
    expect(waiting(table)).toEqual(['Ichabod: Think']);
    expect(table.refused('gm', stale).status).toBe(409);

    for (const line of ['dismiss Ichabod', 'foe Ghoul']) table.gm(line);
    expect(labels(table)).toEqual(['Ichabod', 'Frankenstein', 'Madeline']);
    elect(table, 2);
    for (const name of labels(table)) table.gm(`dismiss ${name}`);
    expect(table.view().prompts[0].offers[0].fields[0].initial).toEqual([{ who: table.state.characters[2].id }]);
    table.gm('strike dice=1');
    expect(waiting(table)).toEqual(['Madeline: 4 damage to your torso']);
  });
});
