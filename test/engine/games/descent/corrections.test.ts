import { describe, expect, test } from 'vitest';
import { fight, house, waiting } from './tables.ts';

const xpOf = (table) => table.state.characters.map(({ xp }) => xp);
const scriptOf = (table) => table.view().panels[0].widgets.map(({ body }) => body);

describe('a slain monster that the House brings back', () => {
  function revived() {
    const table = fight({ torso: 5 });
    table.as('Ichabod', 'special psalm');
    table.as('Frankenstein', 'attack dice=8,8');
    table.gm('set Ghoul torso=3');
    return table;
  }

  test('fights on from the next turn, against the same raised Dodge', () => {
    const table = revived();
    expect(waiting(table)).toEqual(['Madeline: Your turn']);
    expect(table.state.fight).toMatchObject({ round: 1, guard: 2 });
    expect(scriptOf(table)).not.toContain('It falls.');
  });

  test('gives no XP a second time, though the next fight does', () => {
    const table = revived();
    table.as('Madeline', 'attack dice=8,8');
    expect([table.state.fight, xpOf(table)]).toEqual([null, [1, 1, 1]]);
    table.gm('foe Rat torso=1');
    table.gm('set Rat torso=0');
    expect(xpOf(table)).toEqual([2, 2, 2]);
  });

  test('takes no move from the Human who was up', () => {
    expect(waiting(fight({}, 'set Ghoul torso=0', 'set Ghoul torso=9'))).toEqual(['Ichabod: Your turn']);
  });
});

describe('a monster corrected to 0 HP', () => {
  test('is slain for all to hear', () => {
    const table = fight();
    expect(table.gm('set Ghoul torso=0').beats).toContainEqual(expect.objectContaining({ kicker: 'Slain' }));
    expect(scriptOf(table)).toEqual(['It falls.']);
  });

  test('dies unheard while it is hidden', () => {
    const { beats } = house('foe Ghoul hidden').gm('set Ghoul torso=0');
    expect(beats.map(({ text }) => text)).toEqual(['Ghoul now has Torso 0.']);
  });
});
