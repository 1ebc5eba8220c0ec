import { describe, expect, test } from 'vitest';
import { descent } from '../../../../engine/games/descent/index.ts';
import { given } from '../../../support/given.ts';
import { fight, house, waiting } from './tables.ts';

describe('seating', () => {
  test.each([
    ['ichabod', 'Ichabod', 'Ichabod Crane'],
    ['Dr Frankenstein', 'Dr. Frankenstein', 'Dr. Frankenstein'],
    ['USHER', 'Usher', 'Madeline Usher'],
    ['Roderick', 'Roderick', 'Ichabod Crane'],
    ['Roderick card=Madeline', 'Roderick', 'Madeline Usher'],
  ])('add %s takes a card', (typed, name, role) => {
    expect(given(descent, `add ${typed}`).state.characters).toMatchObject([{ name, role }]);
  });

  test('a Human has the numbers on the card, unless others are given', () => {
    const values = given(descent, 'add Ichabod arc=5').values('Ichabod');
    expect(values).toMatchObject({ dex: 6, int: 4, arc: 5, dodge: 4, stamina: 3, torso: 30, xp: 0 });
  });

  test('a Human seated with less HP than the card is unhurt', () => {
    expect(given(descent, 'add Ichabod torso=20').values('Ichabod')).toMatchObject({ torso: 20, wounds: 0 });
  });

  test('a monster is sized for two when one is away, but not when one is dead', () => {
    const torsoAfter = (line) => given(descent, 'party', line, 'foe Werewolf').values('Werewolf').torso;
    expect([torsoAfter('away Madeline'), torsoAfter('set Madeline torso=0')]).toEqual([28, 56]);
  });

  test('each card is taken once, by at most three, and a slip is not guessed at', () => {
    expect(given(descent, 'add Ichabod').refused('gm', 'add Crane').code).toBe('role-taken');
    expect(given(descent, 'party').refused('gm', 'add Roderick').code).toBe('too-many-humans');
    expect(given(descent).refused('gm', 'add Ichabdo').message).toContain('Did you mean Ichabod?');
  });

  test('a seat with no character picks a free card', () => {
    const table = given(descent, 'add Ichabod');
    const seat = { role: 'seat', character: null };
    const { rows } = table.view(seat).panels[0].widgets[0];
    expect(rows.map(({ text }) => text)).toEqual(['Dr. Frankenstein', 'Madeline Usher']);
    table.as(seat, rows[1].offers[0].move);
    expect(table.values('Madeline').arc).toBe(6);
    expect(table.refused('Ichabod', 'join Frankenstein').code).toBe('seated');
  });

  test('it takes two to enter', () => {
    const table = given(descent, 'add Ichabod');
    expect(table.refused('gm', 'go study').code).toBe('too-few-humans');
    table.gm('add Madeline');
    table.gm('go study');
    expect(table.values().room).toBe('study');
  });
});

describe('rolling against a statistic', () => {
  test.each([
    [6, 'success'],
    [7, 'failure'],
  ])('a %i against 6 is a %s', (face, outcome) => {
    const { rolls, beats } = given(descent, 'add Ichabod', 'set Ichabod int=6').gm(`roll int as=Ichabod dice=${face}`);
    expect(rolls).toEqual([
      { dice: [{ sides: 8, value: face, kept: true, role: 'normal' }], total: face, target: 6, outcome },
    ]);
    expect(beats[0].wants).toBe('low');
  });

  test('is free at any time, with exact odds', () => {
    const table = fight();
    expect(table.preview('Madeline', 'roll Arcana').odds).toMatchObject([{ chance: 6 / 8 }]);
    for (const name of ['Madeline', 'Ichabod']) expect(table.as(name, 'roll dex').changed).toBe(false);
    expect(waiting(table)).toEqual(['Ichabod: Your turn']);
  });
});

describe('a random Human', () => {
  const picked = (table, faces) => table.gm(`random dice=${faces}`).beats[0].verdict;

  test('of three goes by their cards, wherever they sit, and rerolls 7 and 8', () => {
    const table = given(descent, 'add Madeline', 'add Ichabod', 'add Frankenstein');
    const names = ['1', '2', '3', '4', '5', '6', '7,8,3'].map((faces) => picked(table, faces)[0]);
    expect(names.join('')).toBe('IIFFMMF');
  });

  test('of two living goes by where they sit', () => {
    const table = given(descent, 'add Madeline', 'add Frankenstein', 'add Ichabod', 'set Frankenstein torso=0');
    expect([1, 4, 5, 8].map((face) => picked(table, face))).toEqual(['Madeline', 'Madeline', 'Ichabod', 'Ichabod']);
  });

  test('of one needs no die', () => {
    expect(given(descent, 'add Ichabod').gm('random')).toMatchObject({ rolls: [], summary: 'It falls to Ichabod.' });
  });
});

describe('upgrades', () => {
  test('wait until the party is between rooms', () => {
    const table = house('set Ichabod xp=3', 'go study');
    expect(table.refused('Ichabod', 'upgrade dex').code).toBe('in-a-room');
    expect(table.view('Ichabod').characters[0].actions.map(({ id }) => id)).toEqual(['roll', 'plain-dice']);
  });
});
