import { describe, expect, test } from 'vitest';
import { descent } from '../../../../engine/games/descent/index.ts';
import { compose } from '../../../../engine/screen/compose.ts';
import { given } from '../../../support/given.ts';
import { offersOf } from '../../../support/offers.ts';
import { fight, GHOUL, house, sceneIn, skipTo } from './tables.ts';

const labels = (table, who) => offersOf(table.view(who)).map(({ label }) => label);
const onPage = (table, who) => JSON.stringify(table.view(who).panels);
const scriptOf = (table) => table.view().panels[0].widgets.map(({ body }) => body);
const torsoOf = (table) => table.state.characters[0].torso;

describe('real dice', () => {
  test("are the player's own, and Doomcast rolls the monster's Dodge", () => {
    const { beats } = fight().as('Ichabod', 'attack dice=5');
    expect(beats.slice(0, 2)).toMatchObject([
      { total: 11, entered: true },
      { who: 'Ghoul', entered: false, target: null },
    ]);
  });

  test("may still include the monster's Dodge", () => {
    expect(fight().as('Ichabod', 'attack dice=5,8').beats[1]).toMatchObject({ total: 8, entered: true });
  });

  test("are counted without the monster's", () => {
    expect(fight().refused('Ichabod', 'special charge dice=5').message).toBe('This takes 2 dice, not the 1 entered.');
  });

  test('tell a player nothing of which outcome picks a random Human', () => {
    const previews = [{ damage: 3 }, { damage: 3, who: 'random' }].map((failure) => {
      const table = house(
        { cards: { scenes: { Door: sceneIn('study', {}, failure) } } },
        'go study',
        'next',
        'choose 1',
      );
      return ['try dice=8', 'try dice=8,1'].map((text) => table.preview('Ichabod', text));
    });
    expect(previews[0]).toEqual(previews[1]);
    expect(previews[0].map(({ ok }) => ok)).toEqual([true, false]);
  });

  test('have no field where the card rolls none', () => {
    const table = skipTo(fight({ attack: { ...GHOUL.attack, damage: '4' } }), 'Ghoul');
    const hasField = ({ fields }) => fields.some(({ id }) => id === 'dice');
    expect(table.view().prompts[0].offers.map(hasField)).toEqual([false, true]);
  });
});

describe('a correction', () => {
  test('past the maximum is taken back whole by the next', () => {
    const table = house('set Ichabod torso=28', 'set Ichabod torso=255');
    expect(torsoOf(table)).toMatchObject({ hp: 255, max: 255 });
    table.gm('set Ichabod torso=25');
    expect(torsoOf(table)).toEqual({ name: 'Torso', hp: 25, max: 30 });
  });

  test('sets a maximum for good', () => {
    const table = fight(
      {},
      'set Ichabod max-torso=40 torso=40',
      'set Ichabod torso=5',
      'set Ghoul pool=Claws max-hp=4',
    );
    expect(torsoOf(table)).toMatchObject({ hp: 5, max: 40 });
    expect(table.state.foes[0].limbs[0]).toMatchObject({ hp: 4, max: 4 });
  });

  test('logs only the number that changed, though its form repeats the others', () => {
    const table = house('set Ichabod torso=255');
    const { move, fields } = table.view().characters[0].offers.find(({ id }) => id === 'hp');
    const repeating = (values) => table.gm(compose({ move, fields }, values)).summary;
    expect(repeating({})).toBe('Nothing changes for Ichabod.');
    expect(repeating({ leftArm: 3 })).toBe('Ichabod now has Left arm 3.');
    expect(repeating({ torso: 25, leftArm: 3 })).toBe('Ichabod now has Torso 25 and Max torso 30.');
  });

  test('is offered for a slain monster', () => {
    const table = fight({}, 'set Ghoul torso=0');
    table.gm(compose(table.view().foes[0].offers[0], { hp: 9 }));
    expect(table.values('Ghoul')).toMatchObject({ defeated: false, torso: 9 });
  });
});

describe('the pages say', () => {
  test('that two Humans are needed', () => {
    const table = given(descent, 'add Ichabod');
    for (const who of ['gm', 'Ichabod']) expect(onPage(table, who)).toContain('two or three Humans');
    table.gm('add Madeline');
    for (const who of ['gm', 'Ichabod']) expect(onPage(table, who)).not.toContain('two or three Humans');
  });

  test('that the House draws next', () => {
    const table = house('go study');
    for (const who of ['gm', 'Ichabod']) expect(onPage(table, who)).toMatch(/the House draws next/i);
  });

  test('what XP buys, before it can be bought', () => {
    const table = house('set Ichabod xp=1');
    expect(labels(table, 'Ichabod')).not.toContain('Spend XP');
    expect(onPage(table, 'Ichabod')).toContain('3 raise DEX, INT or ARC');
    expect(table.view('Ichabod').panels[0].widgets).toMatchObject([{ kind: 'card' }]);
    expect(JSON.stringify(table.view('Madeline').characters[2].details)).toContain('5 XP');
  });

  test("a renamed monster's new name, in a dodge that waits", () => {
    const table = skipTo(fight(), 'Ghoul');
    table.gm('strike Ichabod');
    table.gm('set Ghoul name=Lodger');
    expect(table.prompts('Ichabod')[0].kicker).toBe('Lodger attacks');
  });
});

describe('the House', () => {
  test('can start again before the first room', () => {
    expect(labels(house(), 'gm')).toContain('Start again');
  });

  test.each(['It swings.', 'It swings again and again. '.repeat(20).trim()])('reads out an attack', (text) => {
    const table = skipTo(fight({ attack: { ...GHOUL.attack, text } }), 'Ghoul');
    expect(table.gm('strike Ichabod').for('everyone').summary).toContain(text);
    expect(scriptOf(table)).toEqual([text]);
  });

  test('reads only the ending when the last Human dies', () => {
    const table = fight({}, ...['Ichabod', 'Frankenstein', 'Madeline'].map((name) => `set ${name} torso=0`));
    expect(scriptOf(table)).toEqual([expect.stringContaining('Nobody escapes')]);
  });
});

test('a card is not offered where it would do nothing', () => {
  const table = fight({}, 'grant Salts Ichabod');
  expect(labels(table, 'Ichabod')).not.toContain('Salts');
  table.gm('set Ichabod first-special=spent');
  expect(offersOf(table.view('Ichabod')).find(({ label }) => label === 'Salts').verb).toBe('Use Salts (works once)');
});

test('Reveal brings in a monster that lay in wait', () => {
  const table = house('foe Ghoul hidden');
  table.gm(table.view().foes[0].offers.find(({ label }) => label === 'Reveal').move);
  expect(table.values().phase).toBe('fight');
});

test("a long scene leaves its prompt's room to the options", () => {
  const linesFor = (text) =>
    house({ cards: { scenes: { Door: { ...sceneIn('study'), text } } } }, 'go study', 'next').view().prompts[0].lines;
  expect([linesFor('It creaks.'), linesFor('a'.repeat(600))]).toEqual([['It creaks.'], []]);
});

describe('the pages say', () => {
  test('that a dodge does not spare a monster all the damage', () => {
    const asides = [1, 8].map((face) => fight().as('Ichabod', `attack dice=5,${face}`).beats[1].aside);
    expect(asides).toEqual(['A quarter of the damage gets through', undefined]);
  });

  test("what a monster's Called Shot costs", () => {
    const [{ fields }] = skipTo(fight(), 'Ghoul').view().prompts[0].offers;
    const hints = fields.find(({ label }) => label === 'Where').options.map(({ hint }) => hint);
    expect(hints).toEqual([undefined, ...Array(4).fill('Called Shot: +1 to their Dodge')]);
  });

  test('where a special that cannot be aimed lands', () => {
    const { offers } = skipTo(fight(), 'Madeline').prompts('Madeline')[0];
    expect(offers.find(({ label }) => label === 'Scream').confirm).toContain('damage to the Torso');
  });

  test("whose pool is disabled, on a Human's turn", () => {
    expect(fight({}, 'set Ghoul pool=claws hp=0').prompts('Ichabod')[0].lines).toEqual(['Ghoul has lost: Claws']);
  });

  test('what is to be picked when XP are spent', () => {
    const { fields } = offersOf(house('set Ichabod xp=3').view('Ichabod')).find(({ label }) => label === 'Spend XP');
    expect(fields[0].label).toBe('Upgrade');
  });
});
