import { expect, test } from 'vitest';
import { liminal } from '../../../../engine/games/liminal/index.ts';
import { given } from '../../../support/given.ts';
import { carried, withAda } from './table.ts';

const SCENE = ['foe Imp count=2', 'take Pistol as=Ada', 'take Poison as=Ada'];

test.each([
  'attack all blast',
  'use Poison all',
  'take Cannon damage=100',
  'take Flamer damage=6 blast',
  'take Plate armor=9',
  'take Charm stress-armor=1 small',
  'take Dagger damage=8',
  'take Rifle small',
  'take Armored vest armor=2',
])('"%s" is for the GM, and for players who may edit their numbers', (text) => {
  const table = withAda(...SCENE);
  expect(table.refused('Ada', text).message).toMatch(/^Only the GM|one at a time/);
  table.gm(`${text} as=Ada`);
  given(liminal, { settings: { playersEditNumbers: true } }, 'add Ada', ...SCENE).as('Ada', text);
});

test('a player may pick up what is listed, or a thing that is no better', () => {
  const table = withAda();
  for (const text of ['Grenade', 'Pistol about="Her father\'s"', 'Fire axe damage=8 bulky', 'Helmet armor=1'])
    table.as('Ada', `take ${text}`);
  expect(carried(table)).toEqual(['Grenade', 'Pistol', 'Fire axe', 'Helmet']);
});
