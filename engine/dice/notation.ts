import { LIMITS } from '../limits.ts';
import { notUnderstood } from '../play/refusal.ts';
import { plural } from '../text.ts';

export interface DiceGroup {
  kind: 'dice';
  count: number;
  sides: number;
  explodes: boolean;
  pick?: { keeps: boolean; end: 'high' | 'low'; count: number };
}

export type Operator = '+' | '-' | '*' | '/';

export type Expression =
  | DiceGroup
  | { kind: 'number'; value: number }
  | { kind: 'brackets' | 'negative'; inner: Expression }
  | { kind: 'operation'; operator: Operator; left: Expression; right: Expression };

const LARGEST_NUMBER = 1_000_000;
const DICE_GROUP = /(\d*)[dw](\d+|%)(!?)(?:(k[hl]?|d[hl])(\d*)|d(\d+))?(!?)/y;
const NUMBER = /\d+/y;

export const tooManyDice = (): never =>
  notUnderstood('too-many-dice', `That is over the limit of ${LIMITS.dice} dice in one roll, explosions included.`);

export const divisionByZero = (): never => notUnderstood('division-by-zero', 'That is a division by zero.');

function diceGroup([, many, faces, bang, picking, picked, dropped, lateBang]: RegExpExecArray): DiceGroup {
  const count = Number(many || 1);
  const sides = faces === '%' ? 100 : Number(faces);
  const explodes = Boolean(bang || lateBang);
  if (count > LIMITS.dice) tooManyDice();
  if (count === 0) notUnderstood('no-dice', 'That is no dice at all: roll at least one.');
  if (sides > LIMITS.sides) notUnderstood('too-many-sides', 'That is over the limit of 1,000 sides to a die.');
  if (sides === 0) notUnderstood('no-sides', 'A die with no sides cannot be rolled.');
  if (sides === 1 && explodes) notUnderstood('endless', 'A one-sided die would explode for ever.');
  const how = dropped ? 'dl' : picking;
  if (!how) return { kind: 'dice', count, sides, explodes };

  const keeps = how.startsWith('k');
  const chosen = Number(dropped || picked || 1);
  if (keeps && chosen > count) {
    notUnderstood('bad-keep', `That is keeping more dice than were rolled: ${chosen} of ${count}.`);
  }
  if (keeps ? chosen === 0 : chosen >= count) {
    notUnderstood('bad-keep', `That would drop all of the ${plural(count, 'die', 'dice')} rolled.`);
  }
  return {
    kind: 'dice',
    count,
    sides,
    explodes,
    pick: { keeps, end: how.endsWith('l') ? 'low' : 'high', count: chosen },
  };
}

export function diceGroupsOf(expression: Expression): DiceGroup[] {
  if (expression.kind === 'dice') return [expression];
  if (expression.kind === 'number') return [];
  if (expression.kind === 'operation') return [...diceGroupsOf(expression.left), ...diceGroupsOf(expression.right)];
  return diceGroupsOf(expression.inner);
}

/** Reads `4d6kh3+2` and its like, in lower case and without spaces. */
export function parseDice(typed: string): Expression {
  const source = typed.replace(/[x×]/g, '*').replace(/÷/g, '/');
  let at = 0;

  const broken = (): never =>
    at < source.length
      ? notUnderstood(
          'bad-dice',
          `The dice ${typed} make no sense from "${source.slice(at, at + 20)}" on. Write them like 2d6+1.`,
        )
      : notUnderstood('bad-dice', `The sum ${typed} is unfinished.`);

  const take = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = at;
    const match = pattern.exec(source);
    at += match?.[0].length ?? 0;
    return match;
  };

  const term = (): Expression => {
    const dice = take(DICE_GROUP);
    if (dice) return diceGroup(dice);
    const value = Number(take(NUMBER)?.[0]);
    if (value > LARGEST_NUMBER) notUnderstood('too-large', 'A number in a roll may be at most 1,000,000.');
    if (value >= 0) return { kind: 'number', value };
    if (take(/-/y)) return { kind: 'negative', inner: term() };
    if (!take(/\(/y)) broken();
    const inner = sum();
    return take(/\)/y) ? { kind: 'brackets', inner } : broken();
  };

  const chain = (operators: RegExp, operand: () => Expression) => (): Expression => {
    let left = operand();
    for (let sign = take(operators); sign; sign = take(operators)) {
      const right = operand();
      if (sign[0] === '/' && right.kind === 'number' && !right.value) divisionByZero();
      left = { kind: 'operation', operator: sign[0] as Operator, left, right };
    }
    return left;
  };
  const sum = chain(/[-+]/y, chain(/[*/]/y, term));

  const expression = sum();
  if (at < source.length) broken();
  if (diceGroupsOf(expression).reduce((dice, { count }) => dice + count, 0) > LIMITS.dice) tooManyDice();
  return expression;
}

/** The expression written afresh, so that nothing of what was typed is in it. */
export function notationOf(expression: Expression): string {
  switch (expression.kind) {
    case 'number':
      return String(expression.value);
    case 'brackets':
      return `(${notationOf(expression.inner)})`;
    case 'negative':
      return `-${notationOf(expression.inner)}`;
    case 'operation':
      return notationOf(expression.left) + expression.operator + notationOf(expression.right);
    case 'dice': {
      const { count, sides, explodes, pick } = expression;
      const picking = pick ? `${pick.keeps ? 'k' : 'd'}${pick.end[0]}${pick.count}` : '';
      return `${count > 1 ? count : ''}d${sides}${explodes ? '!' : ''}${picking}`;
    }
  }
}
