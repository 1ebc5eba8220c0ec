import { describe, expect, test } from 'vitest';
import { withAda } from './table.ts';

describe('on stream', () => {
  test('HP drains before the abilities, which show current against maximum', () => {
    const [{ widgets }] = withAda('hurt Ada 6').view('everyone').characters;
    expect(widgets.map(({ label, caption, order }) => [label, caption, order])).toEqual([
      ['HP', '0/4', 0],
      ['STR', '10/12', 1],
      ['DEX', '9/9', 1],
      ['CTRL', '14/14', 1],
    ]);
  });

  test('lost CTRL and fallout drive the dread, and damage does not', () => {
    const dreads = [[], ['hurt Ada 9'], ['stress Ada 7'], ['stress Ada 7', 'fallout 11 Ben']].map((lines) =>
      withAda(...lines).view('everyone'),
    );
    expect(dreads.map(({ values }) => values.dread)).toEqual([0, 0, 3, 6]);
    expect(dreads.map(({ dread }) => dread)).toEqual([0, 0, 0.1, 0.2]);
  });
});
