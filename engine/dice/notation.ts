import { LIMITS } from '../limits.ts';
import { notUnderstood } from '../play/refusal.ts';
import { plural } from '../text.ts';
import type { Goal } from './goal.ts';
import { Scanner } from './scanner.ts';

export interface DiceGroup {
  kind: 'dice';
  count: number;
  sides: number;
  explodes: boolean;
  reroll?: { face: number; once: boolean };
  pick?: { keeps: boolean; end: 'high' | 'low'; count: number };
  /** The dice are read as the digits of one number, as in a d66. */
  digits?: boolean;
  /** The dice that meet this are counted, and their faces are not added. */
  counts?: Goal;
}

export type Operator = '+' | '-' | '*' | '/';

export type Expression =
  | DiceGroup
  | { kind: 'number'; value: number }
  | { kind: 'brackets' | 'negative'; inner: Expression }
  | { kind: 'named'; inner: Expression; name: string }
  | { kind: 'operation'; operator: Operator; left: Expression; right: Expression };

export const LARGEST_NUMBER = 1_000_000;
export const DIGIT_DICE = [66, 666];

const DICE = / ?(\d*)[dw](\d+|%)/iy;
/** Only the first dice may be spaced out, since `d20+2 d4` could be two rolls. */
const FIRST_DICE = / ?(\d*) ?[dw] ?(\d+|%)/iy;
const REROLL = / ?r(o?)(\d+)/iy;
const PICK = /(?: (?=\w\w?\d))?(k[hl]?|d[hl])(\d*)|d(\d+)/iy;
/** Square brackets with no word in them, as in `[+5]` or `[2d6]`, hold no name. */
const NAME = / ?\[((?=[^\]]*(?:\p{L}{3}|(?<![\d\p{L}])\p{L}+(?![\d\p{L}%])))[^[\]]*)\]/uy;
/** A dash that stands alone before a word starts a label. */
const PLUS_OR_MINUS = /(?! - (?![dw] ?[\d%])\p{L}) ?([-+])/iuy;
const TIMES_OR_OVER = / ?([*×/÷]|x(?= ?(?:[-\d(]|[dw][\d%])))/iy;

export const tooManyDice = (): never =>
  notUnderstood(
    'too-many-dice',
    `That is over the limit of ${LIMITS.dice} dice in one roll, explosions and rerolls included.`,
  );

export const divisionByZero = (): never => notUnderstood('division-by-zero', 'That is a division by zero.');

export function diceOf(count: number, sides: number): DiceGroup {
  if (count > LIMITS.dice) tooManyDice();
  if (count === 0) notUnderstood('no-dice', 'That is no dice at all: roll at least one.');
  if (sides > LIMITS.sides) notUnderstood('too-many-sides', 'That is over the limit of 1,000 sides to a die.');
  if (sides === 0) notUnderstood('no-sides', 'A die with no sides cannot be rolled.');
  return { kind: 'dice', count, sides, explodes: false };
}

export function numberOf(digits: string): number {
  if (Math.abs(Number(digits)) > LARGEST_NUMBER)
    notUnderstood('too-large', 'A number in a roll may be at most 1,000,000.');
  return Number(digits) || 0;
}

function pickOf({ count }: DiceGroup, [, picking = 'dl', picked, dropped]: RegExpExecArray): DiceGroup['pick'] {
  const keeps = /^k/i.test(picking);
  const chosen = numberOf(dropped || picked || '1');
  if (keeps && chosen > count) {
    notUnderstood('bad-keep', `That is keeping more dice than were rolled: ${chosen} of ${count}.`);
  }
  if (keeps ? chosen === 0 : chosen >= count) {
    notUnderstood('bad-keep', `That would drop all of the ${plural(count, 'die', 'dice')} rolled.`);
  }
  return { keeps, end: /l$/i.test(picking) ? 'low' : 'high', count: chosen };
}

/** `!`, a reroll and a pick may each come once, in any order. */
function withModifiers(group: DiceGroup, scanner: Scanner): DiceGroup {
  if (!group.explodes && scanner.take(/!/y)) return withModifiers({ ...group, explodes: true }, scanner);
  const again = !group.reroll && scanner.take(REROLL);
  if (again) {
    return withModifiers({ ...group, reroll: { face: numberOf(again[2] ?? ''), once: Boolean(again[1]) } }, scanner);
  }
  const pick = !group.pick && scanner.take(PICK);
  return pick ? withModifiers({ ...group, pick: pickOf(group, pick) }, scanner) : group;
}

function diceGroup([, many, faces]: RegExpExecArray, scanner: Scanner, readsDigits: boolean): DiceGroup {
  const bare = diceOf(Number(many || 1), faces === '%' ? 100 : Number(faces));
  const group = withModifiers(bare, scanner);
  const { count, sides, explodes, reroll } = group;
  if (readsDigits && DIGIT_DICE.includes(sides)) {
    if (group === bare && count === 1) return { ...diceOf(String(sides).length, 6), digits: true };
    notUnderstood(
      'digit-dice',
      `A d${sides} is six-sided dice read as digits, so it is rolled one at a time and as it falls. For two, write d${sides}+d${sides}.`,
    );
  }
  if (sides === 1 && explodes) notUnderstood('endless', 'A one-sided die would explode for ever.');
  if (!reroll) return group;
  if (reroll.face < 1 || reroll.face > sides)
    notUnderstood('bad-reroll', `A d${sides} has no ${reroll.face} to roll again.`);
  if (explodes && reroll.face === sides)
    notUnderstood('bad-reroll', `A ${sides} cannot both explode and be rolled again.`);
  if (!reroll.once && sides === (explodes ? 2 : 1)) notUnderstood('endless', 'That die would be rolled for ever.');
  return group;
}

export function diceGroupsOf(expression: Expression): DiceGroup[] {
  if (expression.kind === 'dice') return [expression];
  if (expression.kind === 'number') return [];
  if (expression.kind === 'operation') return [...diceGroupsOf(expression.left), ...diceGroupsOf(expression.right)];
  return diceGroupsOf(expression.inner);
}

const OPERATORS: Record<string, Operator> = { '+': '+', '-': '-', '/': '/', '÷': '/' };

/** Reads `4d6kh3 + 2` and its like, and stops before whatever is no part of the sum. */
export function readSum(scanner: Scanner, { readsDigits }: { readsDigits: boolean }): Expression {
  let nextDice = FIRST_DICE;

  const unnamed = (): Expression => {
    const dice = scanner.take(nextDice);
    if (dice) {
      nextDice = DICE;
      return diceGroup(dice, scanner, readsDigits);
    }
    const number = scanner.take(/ ?\d+/y);
    if (number) return { kind: 'number', value: numberOf(number[0]) };
    if (scanner.take(/ ?-/y)) return { kind: 'negative', inner: term() };
    if (!scanner.take(/ ?\(/y)) scanner.broken();
    const inner = sum();
    return scanner.take(/ ?\)/y) ? { kind: 'brackets', inner } : scanner.broken();
  };

  const term = (): Expression => {
    const inner = unnamed();
    const name = scanner.take(NAME)?.[1]?.trim();
    return name ? { kind: 'named', inner, name } : inner;
  };

  const chain = (operators: RegExp, operand: () => Expression) => (): Expression => {
    let left = operand();
    for (let sign = scanner.take(operators); sign; sign = scanner.take(operators)) {
      const operator = OPERATORS[sign[1] ?? ''] ?? '*';
      const right = operand();
      if (operator === '/' && right.kind === 'number' && !right.value) divisionByZero();
      if (/x/i.test(sign[0]) && !diceGroupsOf(left).length && diceGroupsOf(right).length) {
        const times = `${notationOf(left)}*${notationOf(right)}`;
        notUnderstood(
          'several-rolls',
          `That could mean two things. To multiply, write ${times}. For several rolls, make each by itself.`,
        );
      }
      left = { kind: 'operation', operator, left, right };
    }
    return left;
  };
  const sum = chain(PLUS_OR_MINUS, chain(TIMES_OR_OVER, term));

  scanner.take(/ ?\+/y);
  const expression = sum();
  if (diceGroupsOf(expression).reduce((dice, { count }) => dice + count, 0) > LIMITS.dice) tooManyDice();
  return expression;
}

/** Reads the dice that a rule names. Its d66 has 66 sides, as for a table of that many rows. */
export function parseDice(source: string): Expression {
  const scanner = new Scanner(source);
  const expression = readSum(scanner, { readsDigits: false });
  return scanner.rest ? scanner.broken() : expression;
}

function notationOfGroup({ count, sides, explodes, reroll, pick, digits }: DiceGroup): string {
  if (digits) return `d${'6'.repeat(count)}`;
  const again = reroll ? `r${reroll.once ? 'o' : ''}${reroll.face}` : '';
  const picking = pick ? `${pick.keeps ? 'k' : 'd'}${pick.end[0]}${pick.count}` : '';
  return `${count > 1 ? count : ''}d${sides}${explodes ? '!' : ''}${again}${picking}`;
}

/** The expression written afresh, so that nothing of what was typed is in it. */
export function notationOf(expression: Expression): string {
  switch (expression.kind) {
    case 'number':
      return String(expression.value);
    case 'named':
      return notationOf(expression.inner);
    case 'brackets':
      return `(${notationOf(expression.inner)})`;
    case 'negative':
      return `-${notationOf(expression.inner)}`;
    case 'operation':
      return notationOf(expression.left) + expression.operator + notationOf(expression.right);
    case 'dice':
      return notationOfGroup(expression);
  }
}
