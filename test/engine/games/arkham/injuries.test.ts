import { describe, expect, test } from 'vitest';
import { horrified, withRita } from './table.ts';

const injured = (...names) => withRita(...names.map((name) => `injure Rita ${name}`));

/** The lowest face that succeeds. */
const face = (table, roll) => 7 - Math.round(table.preview('Rita', roll).odds[0].chance * 6);

describe('straining', () => {
  test('heals all damage as the turn starts, and brings an injury as it ends', () => {
    const table = withRita('hurt Rita 5', ...horrified(2), 'fight');
    table.rita('strain');
    expect(table.poolOf('Rita')).toBe('horror horror ready ready ready ready');
    table.rita('roll wits 1');
    expect(table.waiting()).toEqual([]);
    table.gm('next');
    expect(table.waiting()).toEqual(['injury']);
  });
});

describe('an injury roll', () => {
  const TABLE = [
    'Heavy Blow',
    'Slowed',
    'Nasty Cut',
    'Concussed',
    'Injured Arm',
    'Injured Leg',
    'Loss of a Sense',
    'Severely Injured',
    'Comatose',
    'Dire',
  ];

  test.each(TABLE.map((name, at) => [at + 1, name]))('of %i, counting injuries held, is %s', (total, name) => {
    const held = Math.max(0, total - 6);
    const table = injured(...Array(held).fill('Slowed'), '');
    expect(table.rita(`injury dice=${total - held}`).rolls[0].total).toBe(total);
    expect(table.values('Rita').injuries.at(-1)).toBe(name);
  });

  test('of 11 kills', () => {
    const table = injured(...Array(5).fill('Slowed'), '', '');
    expect(table.preview('Rita', 'roll').odds).toEqual([{ id: 'dead', label: 'Dead', chance: 1 / 6 }]);
    table.rita('roll dice=6');
    expect([table.values('Rita').status, table.waiting()]).toEqual(['dead', []]);
  });
});

describe('an injury', () => {
  test.each([
    [['Concussed'], 'lore', 5],
    [['Concussed'], 'agility', 4],
    [['Concussed', 'Concussed'], 'wits', 5],
    [['Injured Arm'], 'ranged', 5],
    [['Injured Leg'], 'ranged', 4],
    [['Injured Arm', 'Injured Leg'], 'athletics', 6],
    [['Injured Arm', 'Injured Leg'], 'athletics unhindered', 4],
    [['Severely Injured'], 'presence unhindered', 6],
    [['Severely Injured', 'Concussed'], 'wits', 6],
  ])('%j makes a 4+ in %s need %i', (names, skill, needed) => {
    expect(face(injured(...names), `roll ${skill} 1`)).toBe(needed);
  });

  test('that weighs on complex actions spares reactions', () => {
    expect(face(injured('Severely Injured', 'Injured Leg'), 'react agility')).toBe(5);
  });

  test('Dire kills after an hour of game time', () => {
    const table = injured('Dire');
    table.gm('wait 45 minutes');
    expect(table.plate('Rita')).toMatchObject({ status: { text: 'Dying' }, values: { status: 'wounded' } });
    expect(table.gm('scene minutes=15').moments).toContain('death');
  });
});
