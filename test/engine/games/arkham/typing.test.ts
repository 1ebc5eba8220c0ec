import { describe, expect, test } from 'vitest';
import { withRita } from './table.ts';

describe('the dice of a roll', () => {
  test('are said aloud when they are additional', () => {
    expect(withRita().rita('roll wits 1 extra=2').for('everyone').summary).toContain(
      'Rita rolls Wits 4+ with 2 additional dice:',
    );
  });
});
