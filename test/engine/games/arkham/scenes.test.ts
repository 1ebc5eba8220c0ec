import { describe, expect, test } from 'vitest';
import { withRita } from './table.ts';

describe('a narrative scene', () => {
  test('leaves someone with no dice waiting for the next, and tells them so', () => {
    const table = withRita();
    table.rita('roll wits 6');
    expect(table.refused('Rita', 'act').message).toBe('Rita has no dice left until the next scene refills the pool.');
    expect(table.view('Rita').panels[0].widgets[0].rows[0].text).toContain('no dice left');
    table.gm('next');
    expect(table.values('Rita').pool).toBe(6);
  });
});

describe('a structured scene', () => {
  test.each([
    ['fight', ['1 investigators', '1 gm', '2 investigators', '2 gm']],
    ['fight gm', ['1 gm', '1 investigators', '2 gm', '2 investigators']],
  ])('started by "%s" keeps that order in every round', (start, order) => {
    const table = withRita();
    const turns = [start, 'next', 'next', 'next'].map((text) => {
      table.gm(text);
      return `${table.values().round} ${table.values().turn}`;
    });
    expect(turns).toEqual(order);
    expect(table.view('everyone').board[1].chips[0].text).toBe('Round 2');
  });

  test('keeps the dice of one who passes for reactions alone', () => {
    const table = withRita('fight');
    table.rita('roll wits 4');
    expect(table.plate('Rita').turn).toBe('now');
    expect(table.rita('pass').summary).toBe('Rita passes, and keeps 2 dice.');
    expect([table.why('act'), table.plate('Rita').turn]).toEqual(['passed', 'done']);
    table.gm('next');
    expect(table.rita('react resolve dice=5').rolls[0].outcome).toBe('success');
    table.gm('next');
    table.rita('act');
  });

  test("advances with the first button of the GM's panel, and ends with a new scene", () => {
    const table = withRita('fight');
    const panel = () => table.view().panels.find(({ id }) => id === 'scene');
    expect(panel().title).toContain('Rita to act');
    table.gm(panel().offers[0].move);
    expect([table.values().turn, table.why('fight', 'gm')]).toEqual(['gm', 'in-a-fight']);
    table.gm('scene');
    expect(table.values()).toMatchObject({ round: 0, turn: 'narrative' });
  });
});
