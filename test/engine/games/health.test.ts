import { expect, test } from 'vitest';
import { arkham } from '../../../engine/games/arkham/index.ts';
import { descent } from '../../../engine/games/descent/index.ts';
import { house } from '../../../engine/games/house/index.ts';
import { liminal } from '../../../engine/games/liminal/index.ts';
import { given } from '../../support/given.ts';

const GAMES = {
  house: [house, 'add Ada rating=3'],
  arkham: [arkham, 'add Ada'],
  liminal: [liminal, 'add Ada hp=4 str=10 dex=10 ctrl=10'],
  descent: [descent, 'add Ada card=Ichabod'],
};
const healthOf = (table, audience = 'everyone') => table.view(audience).characters[0].health?.text;

test.each([
  ['house', ['set Ada doom=6'], 'Unhurt'],
  ['house', ['set Ada physical=3 mental=1'], 'Hurt'],
  ['house', ['set Ada physical=4'], 'Badly hurt'],
  ['house', ['set Ada mental=1,1'], 'Badly hurt'],
  ['house', ['set Ada physical=4,1'], 'Near death'],
  ['house', ['wound Ada 4', 'wound Ada 1', 'roll as=Ada dice=1,1,1,1'], 'Dying'],
  ['house', ['set Ada status=dead'], undefined],
  ['arkham', ['set Ada horror=1'], 'Unhurt'],
  ['arkham', ['set Ada horror=2'], 'Shaken'],
  ['arkham', ['set Ada horror=5'], 'Mind breaking'],
  ['arkham', ['set Ada horror=5 limit=3'], 'Badly hurt'],
  ['arkham', ['set Ada limit=4'], 'Hurt'],
  ['arkham', ['set Ada limit=3'], 'Badly hurt'],
  ['arkham', ['set Ada limit=1'], 'Near death'],
  ['liminal', ['set Ada ctrl=4'], 'Mind breaking'],
  ['liminal', ['set Ada hp=1'], 'Hurt'],
  ['liminal', ['set Ada hp=0'], 'Badly hurt'],
  ['liminal', ['set Ada hp=0 str=5'], 'Near death'],
  ['liminal', ['set Ada str=2'], 'Near death'],
  ['liminal', ['hurt Ada 5', 'save as=Ada dice=20'], 'Dying'],
  ['descent', ['set Ada left-arm=6'], 'Limb hurt'],
  ['descent', ['set Ada left-arm=0'], 'Badly hurt'],
  ['descent', ['set Ada torso=6'], 'Near death'],
])('in %s, after %j, the stream says %s', (id, commands, word) => {
  expect(healthOf(given(...GAMES[id], ...commands))).toBe(word);
});

test('a secret wound does not change the word on stream', () => {
  const table = given(...GAMES.house, 'wound Ada 4 secret');
  expect([healthOf(table), healthOf(table, 'gm')]).toEqual(['Unhurt', 'Badly hurt']);
});

test('a bar is red only once it is down to a third', () => {
  const red = (...commands) =>
    given(...GAMES.liminal, ...commands)
      .view('everyone')
      .characters[0].widgets.flatMap(({ id, tone }) => (tone === 'bad' ? id : []));
  expect([red(), red('set Ada hp=1 str=4')]).toEqual([[], ['hp']]);
});

test('an ally is known as one only once it is revealed', () => {
  const table = given(...GAMES.arkham, 'foe Pike side=ally hidden');
  expect(JSON.stringify(table.view('everyone'))).not.toMatch(/\bally/i);
  table.gm('reveal Pike');
  expect(table.view('everyone').foes[0].stance).toBe('ally');
});
