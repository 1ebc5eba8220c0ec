import { DiceRoll, NumberGenerator } from '@dice-roller/rpg-dice-roller';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { house } from '../../../engine/games/house/index.ts';
import { commandIn, viewerRoll } from '../../../engine/language/chat.ts';
import { given } from '../../support/given.ts';

/** Text, the dice that it rolls, faces, and their total. */
const TYPED = [
  ['roll 3d8+5', [8, 8, 8], [1, 4, 8], 18],
  ['roll d20', [20], [17], 17],
  ['roll 20', [20], [17], 17],
  ['d20', [20], [3], 3],
  ['r 1d20', [20], [3], 3],
  ['r2D6', [6, 6], [2, 5], 7],
  ['ROLL 2D6', [6, 6], [2, 5], 7],
  ['roll D20+5+D6', [20, 6], [10, 2], 17],
  ['roll 2d6 + 3', [6, 6], [2, 5], 10],
  ['roll   2d6 -1', [6, 6], [2, 5], 6],
  ['roll 2d6 \u2212 1', [6, 6], [2, 5], 6],
  ['roll 1d4-1d6', [4, 6], [1, 6], -5],
  ['roll 1w6', [6], [4], 4],
  ['roll d%', [100], [73], 73],
  ['roll 4d6kh3', [6, 6, 6, 6], [1, 3, 4, 6], 13],
  ['roll 2d20kl1', [20, 20], [15, 4], 4],
  ['roll 4d6dl1', [6, 6, 6, 6], [1, 3, 4, 6], 13],
  ['roll 1d6!', [6, 6], [6, 2], 8],
  ['roll (1d6+2)*10', [6], [3], 50],
  ['roll 1d20+2 to pick the lock', [20], [9], 11],
  ['roll 2d6 \udb40\udc00', [6, 6], [2, 5], 7],
  ['roll 2d6\u034f', [6, 6], [2, 5], 7],
  ['roll\u00a02d6', [6, 6], [2, 5], 7],
  ['roll \uff12\uff44\uff16', [6, 6], [2, 5], 7],
  ['!roll 2 d 6 + 1', [6, 6], [2, 5], 8],
  ['! Roll 5 + 2d6', [6, 6], [2, 5], 12],
  ['roll2d6', [6, 6], [2, 5], 7],
  ['2d6\u20131', [6, 6], [2, 5], 6],
  ['roll 2d6 x 10', [6, 6], [2, 5], 70],
  ['roll 4d6 kh3', [6, 6, 6, 6], [1, 3, 4, 6], 13],
  ['roll 1d6/2', [6], [5], 2],
  ['roll -1d4', [4], [3], -3],
  ['roll\t2d6\r\n', [6, 6], [2, 5], 7],
  ['roll 2\u200bd6', [6, 6], [2, 5], 7],
  ['roll: 4d6 幽霊を見る', [6, 6, 6, 6], [1, 1, 1, 2], 5],
  ['roll 2d6, for damage', [6, 6], [2, 5], 7],
  ['roll d20 dexterity', [20], [9], 9],
];

const REFUSED = [
  ['roll 100000d6', /limit of 100 dice/],
  ['roll 60d6+60d6', /limit of 100 dice/],
  ['roll 1d99999999999999999999', /limit of 1,000 sides/],
  ['roll 1001', /limit of 1,000 sides/],
  ['roll 1d1!', /explode for ever/],
  ['roll 1d0', /no sides/],
  ['roll 0d6', /no dice/],
  ['roll 1d6/0', /division by zero/],
  ['roll 1d6/(2-2)', /division by zero/],
  ['roll 2d6+', /unfinished/],
  ['roll (2d6', /unfinished/],
  ['roll 2d6kh3', /keeping more dice than were rolled/],
  ['roll 2d6dl2', /drop all/],
  ['roll 2d', /make no sense/],
  ['roll 1.5d6', /make no sense/],
  ['roll 2d6 + str', /make no sense/],
  ['roll d6*1000000*1000000*1000000', /too large/],
];

describe('plain dice', () => {
  test.each(TYPED)('%j', (text, sides, faces, total) => {
    const table = given(house, { settings: { playersEnterDice: true } }, 'add Stevin');
    for (const who of ['gm', 'Stevin']) {
      const [roll] = table.as(who, `${text} dice=${faces}`).rolls;
      expect(roll.dice.map((die) => die.sides)).toEqual(sides);
      expect(roll.total).toBe(total);
    }
    const left = [...faces];
    expect(viewerRoll(house, text, () => left.shift())).toMatchObject({ ok: true, total });
  });

  test.each(REFUSED)('%j is refused', (text, cause) => {
    expect(given(house, 'add Stevin').refused('Stevin', text)).toMatchObject({
      status: 400,
      message: expect.stringMatching(cause),
    });
    expect(viewerRoll(house, text, () => 1).error.message).toMatch(cause);
  });

  test.each(['roll 2d6 3', 'roll 2d6 1d4', 'roll to hit 2d6', 'roll boon 2d6', 'roll 2d6 boon'])(
    '%j is not guessed at',
    (text) => {
      expect(given(house, 'add Stevin').refused('Stevin', text).status).toBe(400);
    },
  );

  test('a small number alone is ambiguous from a House character, and a die from anyone else', () => {
    const table = given(house, 'add Stevin');
    expect(table.refused('Stevin', 'roll 4').message).toMatch(/roll vs 4.*roll d4/);
    expect(table.refused('gm', 'roll 10 as=Stevin').code).toBe('ambiguous-roll');
    expect(table.as('Stevin', 'roll 11').rolls[0].dice[0].sides).toBe(11);
    expect(table.gm('roll 4').rolls[0].dice[0].sides).toBe(4);
  });

  test('explosions count towards the limit', () => {
    expect(viewerRoll(house, 'roll 1d6!', () => 6).error.message).toMatch(/limit of 100 dice/);
  });

  test('a target gives an outcome, and exact odds', () => {
    const table = given(house);
    expect(table.gm('roll 2d6 vs 7 dice=3,4').rolls).toMatchObject([{ total: 7, target: 7, outcome: 'success' }]);
    expect(table.preview('gm', 'roll 2d20kh1 vs 20').odds[0].chance).toBeCloseTo(39 / 400, 12);
    expect(table.preview('gm', 'roll 6d6 vs 21').odds[0].chance).toBeCloseTo(25494 / 46656, 12);
    expect(table.preview('gm', 'roll 99d6-1 vs 346').odds[0].chance).toBeCloseTo(0.5, 12);
    expect(table.preview('gm', 'roll 100d1000 vs 9').odds).toEqual([]);
  });

  test('totals agree with another dice roller', () => {
    const handful = fc
      .tuple(
        fc.integer({ min: 2, max: 6 }),
        fc.constantFrom(4, 6, 8, 20, 100),
        fc.constantFrom('', '', 'kh1', 'kl2', 'dl1', 'dh1'),
      )
      .map(([count, sides, pick]) => `${count}d${sides}${pick}`);
    const term = fc.oneof(
      handful,
      fc.nat(20).map(String),
      fc.tuple(handful, fc.nat(9)).map(([dice, add]) => `(${dice}+${add})`),
    );
    const rest = fc.array(fc.tuple(fc.constantFrom('+', '-', '*'), term), { maxLength: 3 });
    NumberGenerator.generator.engine = NumberGenerator.engines.MersenneTwister19937.seed(1);
    fc.assert(
      fc.property(handful, rest, (first, others) => {
        const notation = first + others.flat().join('');
        const theirs = new DiceRoll(notation);
        const faces = theirs.rolls.flatMap((part) => part.rolls?.map(({ initialValue }) => initialValue) ?? []);
        expect(given(house).gm(`roll ${notation} dice=${faces}`).rolls[0].total).toBe(theirs.total + 0);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

describe('a viewer in chat', () => {
  test('gets the usual dice for a bare roll, and none of their words are kept', () => {
    expect(viewerRoll(house, '!roll \u034f', () => 3)).toEqual({ ok: true, notation: '2d6', total: 6 });
    expect(viewerRoll(house, '!roll for "my mum 1D20 + 02 lol', () => 3)).toEqual({
      ok: true,
      notation: 'd20+2',
      total: 5,
    });
  });

  test.each(['!roll 2d6 dice=6,6', '!roll 2d6 secret', '!roll as=Stevin', '!doom +1'])('may not send %j', (text) => {
    expect(viewerRoll(house, text, () => 3).ok).toBe(false);
  });

  test("other bots' commands are not ours", () => {
    for (const text of ['!discord', '!lurk', '!w', '!1', '!rolls', '!rank', '!d2armory', '!'])
      expect(commandIn(house, text), text).toBeUndefined();
    for (const text of ['!ROLL', '!r', '!d20', '!r2d6', '!call', '!doom'])
      expect(commandIn(house, text), text).toBeDefined();
  });
});
