import { LIMITS } from '../limits.ts';
import { notUnderstood } from '../play/refusal.ts';
import type { Die } from '../screen/beats.ts';
import { type DiceGroup, divisionByZero, type Expression, type Operator, tooManyDice } from './notation.ts';
import type { Random } from './random.ts';

export interface Thrown {
  dice: Die[];
  total: number;
  /** The working: "2 + 5 + 3". */
  sum: string;
}

export const die = (sides: number, value: number, role: Die['role'] = 'normal'): Die => ({
  sides,
  value,
  kept: true,
  role,
});

/** Drops the lowest or the highest of the dice that are still kept. Of equal ones, the first goes. */
export function drop(dice: readonly Die[], end: 'low' | 'high', count = 1): void {
  const sign = end === 'low' ? 1 : -1;
  const order = dice.filter(({ kept }) => kept).sort((a, b) => sign * (a.value - b.value));
  for (const dropped of order.slice(0, count)) dropped.kept = false;
}

export const keptFaces = (dice: readonly Die[]): number[] => dice.filter(({ kept }) => kept).map(({ value }) => value);

export const sumOf = (numbers: readonly number[]): number => numbers.reduce((sum, number) => sum + number, 0);

export const keptTotal = (dice: readonly Die[]): number => sumOf(keptFaces(dice));

const SIGNS: Record<Operator, string> = { '+': '+', '-': '−', '*': '×', '/': '÷' };
/** A longer working would not fit on the stage. */
const MOST_FACES_SPELT_OUT = 8;

export function operate(operator: Operator, left: number, right: number): number {
  if (operator === '/' && right === 0) divisionByZero();
  const result = { '+': left + right, '-': left - right, '*': left * right, '/': Math.floor(left / right) }[operator];
  if (!Number.isSafeInteger(result)) notUnderstood('too-large', 'That total is too large to count.');
  return result || 0;
}

/** Rolls from left to right; an explosion comes right after its die. Division rounds down. */
export function throwDice(expression: Expression, roll: Random): Thrown {
  const dice: Die[] = [];

  const throwHandful = ({ count, sides, explodes, pick }: DiceGroup): number[] => {
    const first = dice.length;
    for (let left = count; left > 0; left--) {
      if (dice.length === LIMITS.dice) tooManyDice();
      const value = roll(sides);
      dice.push(die(sides, value));
      if (explodes && value === sides) left++;
    }
    const hand = dice.slice(first);
    if (pick?.keeps) drop(hand, pick.end === 'high' ? 'low' : 'high', hand.length - pick.count);
    else if (pick) drop(hand, pick.end, pick.count);
    return keptFaces(hand);
  };

  const work = (part: Expression, bound: boolean): [total: number, sum: string] => {
    switch (part.kind) {
      case 'number':
        return [part.value, String(part.value)];
      case 'dice': {
        const faces = throwHandful(part);
        const terms = faces.length > MOST_FACES_SPELT_OUT ? [sumOf(faces)] : faces;
        return [sumOf(faces), bound && terms.length > 1 ? `(${terms.join(' + ')})` : terms.join(' + ')];
      }
      case 'brackets': {
        const [total, sum] = work(part.inner, false);
        return [total, `(${sum})`];
      }
      case 'negative': {
        const [total, sum] = work(part.inner, true);
        return [0 - total, `−${sum}`];
      }
      case 'operation': {
        const [left, leftSum] = work(part.left, '*/'.includes(part.operator));
        const [right, rightSum] = work(part.right, part.operator !== '+');
        return [operate(part.operator, left, right), `${leftSum} ${SIGNS[part.operator]} ${rightSum}`];
      }
    }
  };

  const [total, sum] = work(expression, false);
  return { dice, total, sum: sum === String(total) ? '' : sum };
}
