import { expect, test } from 'vitest';
import { countedIn } from '../../../support/counted.ts';
import { offersOf } from '../../../support/offers.ts';
import { horrified, withRita } from './table.ts';

test.each([
  [[...horrified(3), 'roll wits 3 horror=3 as=Rita dice=1,1,1'], { 'horror-one': 3 }],
  [['hurt Rita 2', 'hurt Rita 4'], { wound: 2 }],
  [['hurt Rita 2', 'set Rita limit=6'], { wound: 0 }],
  [['hurt Rita 9', 'set Rita limit=6'], { wound: 0 }],
  [['hurt Rita 1', 'hurt Rita 2', 'set Rita limit=5'], { wound: 1 }],
  [['hurt Rita 1', 'hurt Rita 2', 'set Rita limit=6'], { wound: 0 }],
  [['hurt Rita 2', 'set Rita limit=5'], { wound: 1 }],
  [['hurt Rita 2', 'mend Rita'], { wound: 1 }],
  [['hurt Rita 2', 'mend Rita', 'set Rita limit=3', 'set Rita limit=6'], { wound: 1 }],
  [['hurt Rita 2', 'session start', 'set Rita limit=6'], { wound: 1 }],
  [['hurt Rita 2 secret', 'set Rita limit=6'], {}],
  [['injure Rita Slowed', 'cure Rita'], { injury: 1 }],
  [['injure Rita Slowed', 'injure Rita Concussed', 'erase Rita Slowed'], { injury: 1 }],
])('%j counts as %j', (lines, counts) => {
  expect(countedIn(withRita(), lines)).toEqual(counts);
});

test("an injury is erased from the GM's page", () => {
  const table = withRita('injure Rita Slowed');
  const entry = table.gm(offersOf(table.view()).find(({ id }) => id === 'erase').move);
  expect([entry.summary, entry.moments]).toEqual(["Rita's Slowed is erased. In the recap: Injuries −1.", []]);
  expect(table.values('Rita').injuries).toEqual([]);
});
