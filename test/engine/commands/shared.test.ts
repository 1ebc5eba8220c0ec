import { describe, expect, test } from 'vitest';
import { house } from '../../../engine/games/house/index.ts';
import { given } from '../../support/given.ts';

const PARTY = ['add Stevin rating=3', 'add Tacha rating=2'];

describe('who may do what', () => {
  test.each([
    'roll vs 3 as=Tacha',
    'roll vs 3 dice=6,6,1',
    'add Ada',
    'set Stevin doom=0',
    'sheet rating=9',
    'undo',
    'doom Stevin +1',
    'wake Tacha',
    'rest Tacha',
  ])('a player may not send %j', (text) => expect(given(house, ...PARTY).refused('Stevin', text).status).toBe(403));

  test('the table may let players enter dice and edit their numbers', () => {
    const table = given(house, { settings: { playersEnterDice: true, playersEditNumbers: true } }, ...PARTY);
    table.as('Stevin', 'sheet rating=5 physical=3,2 stealth=6');
    expect(table.values('Stevin')).toMatchObject({ rating: 5, physical: [3, 2] });
    expect(table.as('Stevin', 'roll stealth dice=1,2,6,1').rolls[0].total).toBe(9);
    expect(table.view('Stevin').characters.map(({ badge }) => badge.edit?.move.name)).toEqual(['sheet', undefined]);
  });

  test('the GM must say for whom, and a seat must have a character', () => {
    const table = given(house, ...PARTY);
    expect(table.refused('gm', 'roll vs 3').message).toBe('For whom? Add as=Stevin.');
    expect(table.refused({ role: 'seat', character: null }, 'roll vs 3')).toMatchObject({
      status: 409,
      code: 'no-character',
    });
  });
});

describe('secrets', () => {
  test('others learn only who rolled, and not what it changed', () => {
    const table = given(house, ...PARTY);
    const entry = table.gm('roll vs 3 secret "pocket the key" as=Stevin dice=1,1,6');
    for (const who of ['everyone', 'Tacha']) {
      expect(entry.for(who)).toEqual({
        summary: 'Stevin rolls in secret.',
        rolls: [],
        beats: [expect.objectContaining({ moment: 'secret' })],
      });
      expect(JSON.stringify(table.view(who))).not.toMatch(/pocket|temptation/);
    }
    expect(entry.for('Stevin').rolls).toHaveLength(1);
    expect(entry.secret).toEqual({ publicSummary: 'Stevin rolls in secret.', whole: true });
    expect(table.view('everyone').values.houseActs).toBe(0);
    expect(table.view('gm').values.houseActs).toBe(1);

    expect(table.as('Stevin', 'call').for('everyone').rolls).toEqual([]);
    expect(['everyone', 'Stevin'].map((who) => table.view(who).characters[0].values.doom)).toEqual([0, 1]);
  });

  test('the answer to a secret prompt is secret, and so are its consequences', () => {
    const table = given(house, ...PARTY);
    expect(table.gm('ask Stevin defend vs 4 secret "a whisper"').for('everyone').summary).toBe(
      'The GM does something in secret.',
    );
    expect(table.view('everyone').characters[0].waiting).toBeUndefined();
    expect(table.gm('roll as=Stevin dice=1,1,1').for('Tacha').rolls).toEqual([]);
    expect(table.gm('roll as=Stevin dice=3').for('Tacha').summary).toBe('Stevin rolls in secret.');
  });

  test('an open roll that lets a secret temptation go does not give it away', () => {
    const table = given(house, ...PARTY, 'defend vs 3 secret as=Stevin dice=3,3,1');
    expect(table.gm('roll 2d6 as=Stevin dice=1,2').for('everyone').summary).toBe('Stevin rolls 2d6: 3.');
    expect(table.prompts('Stevin')).toMatchObject([{ secret: true }]);
  });

  test('are refused in chat', () => {
    const table = given(house, ...PARTY);
    expect(table.refused({ role: 'gm', chat: true }, 'roll d6 secret').code).toBe('secret-in-chat');
  });

  test('a hidden foe is in no view, log line or suggestion, until it attacks', () => {
    const table = given(house, ...PARTY);
    const entries = [
      table.gm('foe Lodger rating=5 hidden'),
      table.gm('wound Lodger 1'),
      table.gm('set Lodger rating=6'),
    ];
    const seen = [
      table.view('Stevin'),
      table.refused('Stevin', 'attack Lodgr'),
      ...entries.map((entry) => entry.for('Stevin')),
    ];
    expect(JSON.stringify(seen)).not.toContain('Lodger');
    table.gm('ask Stevin defend Lodger');
    expect(table.view('everyone').foes).toMatchObject([{ name: 'Lodger', onStream: false, widgets: [] }]);
    expect(table.view('everyone').foes[0].values).toEqual({ defeated: false });
    table.gm('reveal Lodger');
    table.gm('numbers Lodger');
    expect(table.view('everyone').foes).toMatchObject([{ onStream: true, widgets: [{ value: 1, max: 18 }] }]);
  });
});

describe('prompts', () => {
  test('a stale tap never becomes another roll', () => {
    const table = given(house, ...PARTY, 'ask Stevin vs 0', 'ask Stevin vs 1');
    const [{ id }] = table.prompts('Stevin');
    expect(table.refused('Tacha', `roll prompt=${id}`).status).toBe(409);
    table.as('Stevin', `roll prompt=${id}`);
    expect(table.refused('Stevin', `roll prompt=${id}`)).toMatchObject({ status: 409, code: 'prompt-gone' });
  });

  test("the GM may dismiss the next, and one character's never holds up another", () => {
    const table = given(
      house,
      ...PARTY,
      'ask all vs 3 first',
      'ask Stevin vs 3 second',
      'dismiss Stevin',
      'roll as=Tacha dice=6,6,1',
    );
    expect(table.view().prompts).toMatchObject([{ name: 'Stevin', title: 'Second' }]);
    expect(table.refused('gm', 'dismiss Tacha').status).toBe(409);
  });
});

describe('the cast', () => {
  test('an absent character leaves "all" and the overlay', () => {
    const table = given(house, ...PARTY, 'away Tacha', 'ask all vs 3');
    expect(table.view().prompts.map(({ name }) => name)).toEqual(['Stevin']);
    expect(table.view('everyone').characters.map(({ onStream }) => onStream)).toEqual([true, false]);
    table.gm('back Tacha');
    expect(table.view('everyone').characters[1].onStream).toBe(true);
  });

  test('removing someone takes their prompts too', () => {
    const table = given(house, ...PARTY, 'ask all vs 3', 'remove Stevin');
    expect(table.view().prompts.map(({ name }) => name)).toEqual(['Tacha']);
  });

  test('names are unique and bounded, and so is the table', () => {
    const table = given(house, ...PARTY, 'foe Rat count=49');
    expect(table.refused('gm', 'add STÉVIN').code).toBe('name-taken');
    expect(table.refused('gm', 'set Tacha name=Stevin').code).toBe('name-taken');
    for (const name of ['all', '""', '12', 'x'.repeat(41)])
      expect(table.refused('gm', `add ${name}`).status, name).toBe(400);
    expect(table.refused('gm', 'foe Bat count=2').message).toContain('limit of 50');
    for (const letter of 'abcdefghij') table.gm(`add ${letter}`);
    expect(table.refused('gm', 'add Thirteen').message).toContain('limit of 12');
  });

  test('a later foe of the same name is numbered', () => {
    expect(given(house, 'foe Rat', 'foe rat', 'foe Rat count=2').state.foes.map(({ name }) => name)).toEqual([
      'Rat',
      'rat 2',
      'Rat 3',
      'Rat 4',
    ]);
  });
});

describe('the sheet', () => {
  test("keeps notes, gear, uses and a colour, for the player's and the GM's eyes", () => {
    const table = given(house, ...PARTY);
    const entry = table.as('Stevin', 'sheet note="I stole the key" gear=a storm lantern colour=Teal');
    table.as('Stevin', 'sheet use=Matches max=2');
    table.as('Stevin', 'sheet use=matches');
    table.as('Stevin', 'sheet was="a storm lantern" gear="a broken lantern"');
    expect(table.state.characters[0].sheet).toEqual({
      notes: ['I stole the key'],
      gear: ['a broken lantern'],
      uses: [{ name: 'Matches', left: 1, max: 2 }],
      material: 'jade',
      colour: 'teal',
      numerals: 'natural',
    });
    expect(JSON.stringify([table.view('Tacha'), table.view('everyone'), entry.for('Tacha')])).not.toContain('stole');
    expect(table.as('Stevin', 'roll d6').beats[0].colour).toBe('#5cc9bd');

    table.as('Stevin', 'sheet use=Matches');
    expect(table.refused('Stevin', 'sheet use=Matches').code).toBe('used-up');
    table.as('Stevin', 'sheet was="I stole the key" note=""');
    expect(table.state.characters[0].sheet.notes).toEqual([]);
  });
});

test('a game session starts and ends once', () => {
  const table = given(house);
  expect(table.refused('gm', 'session end').status).toBe(409);
  expect(table.gm('session start').moments).toEqual(['session-start']);
  expect(table.refused('gm', 'session start').status).toBe(409);
  expect(table.gm('session end').summary).toBe('Session 1 ends.');
});

test('plain dice and reports do not change the game', () => {
  const table = given(house, ...PARTY);
  expect(table.as('Stevin', 'roll 2d6').changed).toBe(false);
  expect(table.as('Stevin', 'help')).toMatchObject({ kind: 'report', text: expect.not.stringContaining('undo') });
  expect(table.as('Stevin', 'doom').text).toBe('Doom: Stevin 0, Tacha 0, the party 0.');
});
