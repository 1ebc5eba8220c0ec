import { expect, test } from 'vitest';
import { countedIn } from '../../../support/counted.ts';
import { fight, skipTo } from './tables.ts';

/** 7 damage: all 5 of the leg, and 2 of the Torso. */
const MAIMED = ['strike Ichabod left leg dice=4', 'dodge as=Ichabod dice=8'];

test.each([
  [[], { wound: 1, limb: 1 }],
  [['set Ichabod left-leg=5 torso=30'], { wound: 0, limb: 0 }],
  [['set Ichabod left-leg=5', 'set Ichabod torso=30'], { wound: 0, limb: 0 }],
  [['set Ichabod left-leg=5 torso=23'], { wound: 1, limb: 0 }],
  [['set Ichabod torso=29'], { wound: 1, limb: 1 }],
  [['remove Ghoul', 'set Ichabod xp=1', 'upgrade leg as=Ichabod'], { wound: 1, limb: 1 }],
])('a blow that takes a leg, and then %j, counts as %j', (lines, counts) => {
  expect(countedIn(skipTo(fight(), 'Ghoul'), [...MAIMED, ...lines])).toEqual(counts);
});
