import { DiceRoll, NumberGenerator } from '@dice-roller/rpg-dice-roller';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { house } from '../../../engine/games/house/index.ts';
import { commandIn, viewerRoll } from '../../../engine/language/chat.ts';
import { given } from '../../support/given.ts';

/** Text, the dice that it rolls, faces, their total, and the outcome if there is one. */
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
  ['roll +3+d6', [6], [4], 7],
  ['roll 1d6 - the cellar', [6], [4], 4],
  ['roll 1d6 - "the cellar"', [6], [4], 4],
  ['roll 2d6 to drop the knife', [6, 6], [2, 5], 7],
  ['roll 2d6 to open door 237', [6, 6], [2, 5], 7],
  ['roll 2d6 "+1 and d4"', [6, 6], [2, 5], 7],
  ['roll 1d20 [base] + 3 [wits] vs 12', [20], [10], 13, 'success'],
  ['roll d8[+1 sword]+1 [secret fire, cold] - d4', [8, 4], [5, 2], 4],
  ['roll 1d100 <= 60', [100], [60], 60, 'success'],
  ['roll d%<=60', [100], [61], 61, 'failure'],
  ['roll d100 ≤ 60 to spot it', [100], [23], 23, 'success'],
  ['roll d100 under 45', [100], [46], 46, 'failure'],
  ['roll d100 under=45', [100], [45], 45, 'success'],
  ['roll 100 under 45', [100], [45], 45, 'success'],
  ['roll d100 >= 60', [100], [23], 23, 'failure'],
  ['roll d20 < 12', [20], [12], 12, 'failure'],
  ['roll d20>12', [20], [12], 12, 'failure'],
  ['roll 2d6+1 >= 8', [6, 6], [3, 4], 8, 'success'],
  ['roll 2d6 >= 7', [6, 6], [3, 4], 7, 'success'],
  ['roll 2d6>=7', [6, 6], [3, 3], 6, 'failure'],
  ['roll 3d6 >= 5', [6, 6, 6], [1, 2, 2], 5, 'success'],
  ['roll 3d6<=10', [6, 6, 6], [1, 2, 2], 5, 'success'],
  ['roll 2d20kh1>=15', [20, 20], [3, 15], 15, 'success'],
  ['roll 5d6>=5', [6, 6, 6, 6, 6], [5, 6, 1, 2, 4], 2],
  ['roll 3d10<3 vs 2', [10, 10, 10], [2, 3, 9], 1, 'failure'],
  ['roll 3d6!>=5', [6, 6, 6, 6], [6, 5, 1, 2], 2],
  ['roll 2d6 count >= 6', [6, 6], [6, 5], 1],
  ['roll 1d20+5 adv', [20, 20], [4, 17], 22],
  ['roll d20 with disadvantage vs 10', [20, 20], [4, 17], 4, 'failure'],
  ['roll adv d20', [20, 20], [4, 17], 17],
  ['roll d20 vs 10 advantage', [20, 20], [4, 17], 17, 'success'],
  ['roll d100 under 60 adv', [100, 100], [80, 20], 20, 'success'],
  ['roll d100 dis <= 60', [100, 100], [80, 20], 80, 'failure'],
  ['roll 10-d6 adv', [6, 6], [1, 5], 9],
  ['roll 4d6ro1', [6, 6, 6, 6, 6], [1, 1, 3, 4, 6], 14],
  ['roll 2d6r1', [6, 6, 6, 6], [1, 1, 3, 4], 7],
  ['roll 4d6 r2', [6, 6, 6, 6, 6], [2, 1, 1, 1, 1], 4],
  ['roll 3d6r1kl2', [6, 6, 6, 6], [1, 6, 3, 4], 7],
  ['roll d66', [6, 6], [3, 4], 34],
  ['roll d666+1', [6, 6, 6], [6, 1, 2], 613],
  ['roll 66', [66], [9], 9],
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
  ['roll 1d100 vs 60', /under 60.*>= 60/],
  ['roll 100 vs 60', /under 60.*>= 60/],
  ['roll d% adv vs 60', /under 60.*>= 60/],
  ['roll 2d6>=6', /"2d6 >= 6".*"2d6 count >= 6"/],
  ['roll d4+3d6>=5', /two things/],
  ['roll 6d10>=7+1', /make no sense/],
  ['roll d20 count >= 6', /several dice/],
  ['roll d20 <= 5 vs 3', /two targets/],
  ['roll 2d20 adv', /one die/],
  ['roll d20+d4 dis', /one die/],
  ['roll d20 adv dis', /only once/],
  ['roll 4d6r7', /has no 7/],
  ['roll d1r1', /for ever/],
  ['roll 2d66', /d66\+d66/],
  ['roll d6*1000000*1000000*1000000', /too large/],
];

describe('plain dice', () => {
  test.each(TYPED)('%j', (text, sides, faces, total, outcome = null) => {
    const table = given(house, { settings: { playersEnterDice: true } }, 'add Stevin');
    for (const who of ['gm', 'Stevin']) {
      const [roll] = table.as(who, `${text} dice=${faces}`).rolls;
      expect(roll.dice.map((die) => die.sides)).toEqual(sides);
      expect(roll).toMatchObject({ total, outcome });
    }
    const left = [...faces];
    expect(viewerRoll(house, text, () => left.shift())).toMatchObject({ ok: true, total, outcome });
  });

  test.each(TYPED)('%j is kept as a move that rolls the same', (text, _sides, faces) => {
    const { move, rolls } = given(house).gm(`${text} dice=${faces}`);
    expect(given(house).gm(move).rolls).toEqual(rolls);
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

  test.each([
    ['1d100 <= 60', [23], 'The GM rolls d100: 23, needs 60 or less, success.', 'needs 60 or less', 'low'],
    ['D% under 60', [61], 'The GM rolls d100: 61, needs 60 or less, failure.', 'needs 60 or less', 'low'],
    ['d20 > 9', [10], 'The GM rolls d20: 10, needs more than 9, success.', 'needs more than 9', undefined],
    ['2d6 vs 7', [3, 4], 'The GM rolls 2d6: 7 against 7, success.', 'needs 7', undefined],
    ['d20 + 5 adv', [4, 17], 'The GM rolls d20+5 with advantage: 22.', '', undefined],
    ['3d10>=7', [7, 6, 1], 'The GM rolls 3d10>=7: 1 success.', 'success', undefined],
    ['3d10<=2 vs 2', [2, 1, 9], 'The GM rolls 3d10<=2: 2 successes against 2, success.', 'successes, needs 2', 'low'],
    ['66', [9], 'The GM rolls 1–66: 9.', '', undefined],
  ])('the one field of a form takes %j', (expression, dice, text, needs, wants) => {
    const [beat] = given(house).gm({ name: 'roll', args: { expression, dice } }).beats;
    expect([beat.text, beat.needs, beat.wants]).toEqual([text, needs, wants]);
  });

  test.each(['2d6 3', 'd20+2 d4', '1d6²', 'd20 stealth', 'd20 [+5]', '2+3', 'd100 vs 60', '2d6>=6'])(
    'that field refuses %j',
    (expression) => {
      expect(given(house).refused('gm', { name: 'roll', args: { expression } }).status).toBe(400);
    },
  );

  test('the dice show which were counted, rolled again or named', () => {
    const beatOf = (text) => given(house).gm(text).beats[0];
    expect(beatOf('roll 3d6>=5 dice=5,1,6').dice.map(({ mark }) => mark)).toEqual(['hit', undefined, 'hit']);
    expect(beatOf('roll 2d6ro1 dice=1,1,4').dice.map(({ kept }) => kept)).toEqual([false, true, true]);
    expect(beatOf('roll d20 [base] + 3 [Wits] dice=10').sum).toBe('10 [base] + 3 [Wits]');
    expect(beatOf('roll d66 dice=3,4').sum).toBe('30 + 4');
    expect(beatOf('roll d6 - the cellar').label).toBe('the cellar · d6');
  });

  test('an entered reroll that is missing is asked for', () => {
    expect(given(house).refused('gm', 'roll 2d6r1 dice=1,4').message).toBe('This takes 3 dice, not the 2 entered.');
    expect(given(house).refused('gm', 'roll 2d6r2 dice=2,4').message).toBe('This takes more dice than the 2 entered.');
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
    expect(viewerRoll(house, '!roll \u034f', () => 3)).toMatchObject({ notation: '2d6', total: 6, text: '2d6: 6' });
    expect(viewerRoll(house, '!roll for "my mum 1D20 + 02 lol', () => 3)).toEqual({
      ok: true,
      notation: 'd20+2',
      total: 5,
      outcome: null,
      text: 'd20+2: 5',
    });
  });

  test.each(['!roll 2d6 dice=6,6', '!roll 2d6 secret', '!roll as=Stevin', '!doom +1', '!roll under 60 d100'])(
    'may not send %j',
    (text) => {
      expect(viewerRoll(house, text, () => 3).ok).toBe(false);
    },
  );

  test("other bots' commands are not ours", () => {
    for (const text of ['!discord', '!lurk', '!w', '!1', '!rolls', '!rank', '!d2armory', '!'])
      expect(commandIn(house, text), text).toBeUndefined();
    for (const text of ['!ROLL', '!r', '!d20', '!r2d6', '!call', '!doom'])
      expect(commandIn(house, text), text).toBeDefined();
  });
});
