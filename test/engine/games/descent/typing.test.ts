import { describe, expect, test } from 'vitest';
import { descent } from '../../../../engine/games/descent/index.ts';
import { given } from '../../../support/given.ts';
import { fight, skipTo } from './tables.ts';

describe('a roll as people type it', () => {
  test.each(['to dodge', 'dodge the claws'])('roll %s answers a waiting dodge', (words) => {
    const table = skipTo(fight(), 'Ghoul');
    table.gm('strike Ichabod dice=5');
    table.as('Ichabod', `roll ${words} dice=1`);
    expect(table.values('Ichabod').torso).toBe(28);
  });

  test("nor does the monster's roll pass over a named Human", () => {
    expect(skipTo(fight(), 'Ghoul').refused('gm', 'roll Madeline as=Ghoul').message).toContain('strike Madeline');
  });
});

describe('a monster by name', () => {
  test.each([
    ['Warewolf', 'Werewolf'],
    ['the werewolf', 'Werewolf'],
    ['Jekyll', 'Dr. Jekyll and Mr. Hyde'],
    ['Armor', 'Animated Armor'],
  ])('foe %s is not given a blank card', (typed, meant) => {
    expect(given(descent, 'party').refused('gm', `foe ${typed}`).message).toContain(`Did you mean ${meant}?`);
  });

  test("one with a Torso, or like no card, is the House's own", () => {
    const table = given(descent, 'party', 'foe Armor torso=9', 'foe Rat');
    expect([table.values('Armor').torso, table.values('Rat').torso]).toEqual([9, 30]);
  });
});
