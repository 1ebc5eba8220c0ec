import { expect, test } from 'vitest';
import { withAda } from './table.ts';

test.each([
  [['hurt Ada 7'], 'str=12', [{ wound: -1 }]],
  [['hurt Ada 7', 'hurt Ada 1'], 'hp=4 str=12', [{ wound: -2 }]],
  [['hurt Ada 7'], 'str=11', []],
  [['hurt Ada 7', 'heal Ada'], 'str=15', []],
  [['hurt Ada 7 secret'], 'str=12', []],
  [['stress Ada 2'], 'hp=4', [{ stress: -1 }]],
  [['stress Ada 2', 'hurt Ada 1'], 'hp=2', []],
  [['stress Ada 6'], 'hp=4 ctrl=14', [{ stress: -1 }]],
  [['fallout 11 Ada'], 'fallout=none', [{ fallout: -1 }]],
  [['fallout 11 Ada'], 'fallout=12', []],
  [['set Ada fallout=11'], 'fallout=none', []],
  [['mutate Ada'], 'mutations=none', [{ mutation: -1 }]],
])('after %j, setting %s tells the recap %j', (lines, parts, counts) => {
  const { beats } = withAda(...lines)
    .gm(`set Ada ${parts}`)
    .for('everyone');
  expect(beats.flatMap((beat) => beat.counts ?? [])).toEqual(counts);
});
