import { describe, expect, test } from 'vitest';
import { withRita } from './table.ts';

describe('healing', () => {
  test('wounds restores 1 to the limit for each success of Knowledge, up to the maximum', () => {
    const table = withRita('add Wendy limit=3', 'set Rita knowledge=2');
    table.rita('heal Wendy 3 dice=2,1,2');
    expect(table.poolOf('Wendy')).toBe('ready ready ready spent spent struck');
    table.rita('heal Wendy 2 dice=6,6');
    expect([table.values('Wendy').limit, table.why('heal Wendy 1'), table.why('heal Wnedy 1')]).toEqual([
      6,
      'unhurt',
      'unknown-character',
    ]);
  });
});

describe('insight', () => {
  test('brings an idea into the scene once the GM approves, and not before', () => {
    const table = withRita();
    expect(table.why('insight 3 "a scalpel"')).toBe('no-insight');
    expect(table.rita('insight a scalpel in the drawer').for('everyone').summary).toBe(
      'Rita offers 1 insight for an idea.',
    );
    expect(table.values('Rita').insight).toBe(2);
    expect(table.gm('approve Rita 2').for('everyone').summary).toBe('Rita spends 2 insight: a scalpel in the drawer.');
    expect([table.values('Rita').insight, table.why('approve Rita', 'gm')]).toEqual([0, 'no-idea']);
  });

  test('is kept when the GM declines', () => {
    const table = withRita();
    table.rita('insight 2 "the sheriff is my uncle"');
    table.gm('decline Rita');
    expect([table.values('Rita').insight, table.state.characters[0].idea]).toEqual([2, null]);
  });
});
