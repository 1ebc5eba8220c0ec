import { expect, test } from 'vitest';
import { carried, withAda } from './table.ts';

test('a name that is near a listed one can still be had', () => {
  const table = withAda('foe Host hp=3', 'take vest unlisted as=Ada', 'take rope as=Ada');
  expect([table.values('Host').armor, carried(table)]).toEqual([0, ['vest', 'rope']]);
});
