import { LIMITS } from '../limits.ts';
import { notUnderstood } from '../play/refusal.ts';
import type { Die, StagedDie } from '../screen/beats.ts';
import { meets } from './goal.ts';
import { type DiceGroup, divisionByZero, type Expression, type Operator, tooManyDice } from './notation.ts';
import type { Random } from './random.ts';

export interface Thrown {
  dice: StagedDie[];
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

/** Rolls from left to right. An explosion or a reroll comes right after its die. Division rounds down. */
export function throwDice(expression: Expression, roll: Random): Thrown {
  const dice: StagedDie[] = [];

  const throwOne = (sides: number, reroll: DiceGroup['reroll']): number => {
    if (dice.length === LIMITS.dice) tooManyDice();
    const value = roll(sides);
    dice.push({ ...die(sides, value), kept: value !== reroll?.face });
    return value === reroll?.face ? throwOne(sides, reroll.once ? undefined : reroll) : value;
  };

  /** Gives the terms that the dice add to the sum. */
  const throwHandful = ({ count, sides, explodes, reroll, pick, digits, counts }: DiceGroup): number[] => {
    const first = dice.length;
    for (let left = count; left > 0; left--) if (throwOne(sides, reroll) === sides && explodes) left++;
    const hand = dice.slice(first).filter(({ kept }) => kept);
    if (pick?.keeps) drop(hand, pick.end === 'high' ? 'low' : 'high', hand.length - pick.count);
    else if (pick) drop(hand, pick.end, pick.count);
    if (digits) return hand.map(({ value }, at) => value * 10 ** (count - 1 - at));
    if (!counts) return keptFaces(hand);
    const hits = hand.filter(({ kept, value }) => kept && meets(counts, value));
    for (const hit of hits) hit.mark = 'hit';
    return [hits.length];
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
      case 'named': {
        const [total, sum] = work(part.inner, true);
        return [total, `${sum} [${part.name}]`];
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
