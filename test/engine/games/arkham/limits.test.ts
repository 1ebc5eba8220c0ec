import { describe, expect, test } from 'vitest';
import { checked } from '../../../../controller/problem.ts';
import { arkham } from '../../../../engine/games/arkham/index.ts';
import { compose } from '../../../../engine/screen/compose.ts';
import { offersOf } from '../../../support/offers.ts';
import { withRita } from './table.ts';

const mostExtraIn = (view) => [
  ...new Set(offersOf(view).flatMap(({ fields = [] }) => fields.flatMap(({ id, max }) => (id === 'extra' ? max : [])))),
];

describe('additional dice', () => {
  const busy = (settings = {}) =>
    withRita({ settings }, 'foe Ghoul', 'hurt Rita 1', 'horror Rita 1', 'injure Rita Slowed', 'ask Rita lore');

  test.each(['roll wits 1', 'attempt 1', 'attack Ghoul 1', 'react agility', 'heal 1', 'calm 1', 'treat 1'])(
    'in "%s" are at most three for a seat, unless players may edit their numbers',
    (roll) => {
      for (const extra of [4, 20])
        expect(busy().refused('Rita', `${roll} extra=${extra}`)).toMatchObject({ status: 403, code: 'gm-only' });
      expect(busy().rita(`${roll} extra=3`).rolls[0].dice).toHaveLength(4);
      expect(busy().gm(`${roll} extra=20 as=Rita`).rolls[0].dice).toHaveLength(21);
      expect(busy({ playersEditNumbers: true }).rita(`${roll} extra=20`).rolls[0].dice).toHaveLength(21);
    },
  );

  test("are offered on a seat's forms up to what it may give", () => {
    expect(mostExtraIn(busy().view('Rita'))).toEqual([3]);
    expect(mostExtraIn(busy({ playersEditNumbers: true }).view('Rita'))).toEqual([20]);
  });

  test("leave out a weapon's own, and the log tells all that was given for once", () => {
    const table = withRita('foe Ghoul', 'arm Rita Shotgun skill=ranged extra=4');
    expect(table.rita('attack Ghoul 1 extra=3 damage=2 dice=1,1,1,1,1,1,1,1').beats[0].text).toBe(
      'Rita rolls Ranged Combat 4+ (attacks Ghoul) with 3 additional dice, 4 dice from the weapon and 2 damage for once: 0 successes. Miss.',
    );
  });
});

describe("a roll of several successes, asked for in the GM's turn", () => {
  const asked = (vs) => withRita('fight gm', `ask Rita resolve vs ${vs}`);

  test.each([2, 3])('is offered with %i dice, and can succeed', (vs) => {
    const table = asked(vs);
    const [offer] = table.view('Rita').prompts[0].offers;
    expect(table.preview('Rita', compose(offer)).odds[0].chance).toBe(0.5 ** vs);
    const entered = compose(offer, { dice: Array(vs).fill(4).join() });
    expect(table.rita(entered).rolls[0]).toMatchObject({ total: vs, outcome: 'success' });
  });

  test('says so when the pool is too low for it', () => {
    const table = asked(2);
    table.gm('set Rita pool=1');
    expect(table.prompts('Rita')[0].lines[1]).toBe('With 1 die left, it takes additional dice or the next refill.');
  });
});

test.each([
  [Array(51).fill({}), 'This may hold at most 50 entries.'],
  [Array(300_000).fill({}), 'This may hold at most 50 entries.'],
  [[{ min: 1, name: 'Sore', rule: 'é'.repeat(500_000) }], 'Row 1, rule: This is far too long.'],
])('a table far too large is refused for that, before any row is read: %#', (rows, message) => {
  for (const { schema } of Object.values(arkham.content)) expect(() => checked(schema, rows)).toThrow(message);
});
