import { type ZodType, z } from 'zod';
import { diceGroupsOf, type Expression, notationOf } from '../dice/notation.ts';
import { asTyped, type PlainDice, parsePlainDice } from '../dice/plain-dice.ts';
import { diceSyntax } from '../language/readers/dice.ts';
import {
  type AmountWording,
  amountSyntax,
  pairsSyntax,
  type WholeWording,
  wholeNumber,
  wholeSyntax,
  wholesSyntax,
} from '../language/readers/numbers.ts';
import type { Syntax } from '../language/syntax.ts';
import { LIMITS, type Range } from '../limits.ts';
import { notUnderstood } from '../play/refusal.ts';
import type { NumberField } from '../screen/offers.ts';
import { anyText, type Declared, listOf, type Part } from './part.ts';

export type DeclaredNumber = Declared & Partial<Pick<NumberField, 'initial' | 'look'>>;

const within = ({ min, max }: Range): ZodType<number> => z.int().min(min).max(max);

const numberPart = (
  { min, max }: Range,
  { label, extra, initial = null, look }: DeclaredNumber,
  syntax: Syntax<number>,
): Part<number | undefined> => ({
  schema: within({ min, max }),
  holds: wholeNumber({ min, max }),
  resolve: (arg) => arg,
  absent: () => undefined,
  syntax,
  picker: { kind: 'number', label, extra, min, max, initial, look },
});

/** A number after a keyword: `vs=3`. */
export const whole = (range: Range, declared: DeclaredNumber & WholeWording = {}): Part<number | undefined> =>
  numberPart(range, declared, wholeSyntax(range, declared));

/** A number by itself: the 3 of `wound Tacha 3`. */
export const amount = (range: Range, declared: DeclaredNumber & AmountWording = {}): Part<number | undefined> =>
  numberPart(range, declared, amountSyntax(range, declared));

/** `physical=3,2`, or `physical=none` */
export const wholes = (
  range: Range,
  { aliases, ...field }: Declared & { placeholder?: string } = {},
): Part<number[] | undefined> => ({
  schema: listOf(within(range)),
  holds: `a list, each ${wholeNumber(range)}`,
  resolve: (arg) => arg,
  absent: () => undefined,
  syntax: wholesSyntax(range, aliases),
  picker: { kind: 'text', format: 'numbers', ...field },
});

/** Numbers under names of the user's own: `stealth=4 "lock picking"=3`. */
export const pairs = (
  range: Range,
  hint: string,
  field: Omit<Declared, 'aliases'> & { placeholder?: string } = {},
): Part<[string, number][], Record<string, number>> => ({
  schema: z.record(anyText, within(range)).refine((given) => Object.keys(given).length <= LIMITS.listLength),
  holds: `${wholeNumber(range)} for each ${hint}, by its name`,
  resolve: (arg) => Object.entries(arg).map(([name, value]) => [name.toLowerCase(), value]),
  keep: (value) => Object.fromEntries(value),
  absent: () => [],
  syntax: pairsSyntax(range, hint),
  picker: { kind: 'text', format: 'pairs', ...field },
});

type DeclaredDice = Omit<Declared, 'aliases'> & { placeholder?: string };

/** A sum of dice such as `2d6+1`, for an amount. */
export const dice = (field: DeclaredDice = {}): Part<Expression | undefined, string> => ({
  schema: anyText,
  holds: 'dice, such as 2d6+1',
  resolve(arg) {
    const { sum, edge, counts, goal } = parsePlainDice(arg, false);
    if (edge) notUnderstood('only-a-sum', `An amount has no ${edge}. Say which dice to keep, like 2d6kh1 or 2d6kl1.`);
    if (counts || goal)
      notUnderstood('only-a-sum', 'An amount has no target, and counts no successes. Write it like 2d6+1.');
    if (diceGroupsOf(sum).some(({ digits }) => digits))
      notUnderstood('only-a-sum', 'A d66 or a d666 is read as digits, so it gives no amount. Write it like 2d6+1.');
    return sum;
  },
  keep: notationOf,
  absent: () => undefined,
  syntax: diceSyntax(false),
  picker: { kind: 'text', format: 'dice', ...field },
});

/** All that a plain roll can be: `d20+5 adv`, `d100 <= 60`, `6d10>=7`, or 20 for a d20. */
export const plainDice = (field: DeclaredDice): Part<PlainDice | undefined, string> => ({
  schema: anyText,
  holds: 'dice, such as 2d6+1 or d100 under 60',
  resolve: (arg) => parsePlainDice(arg),
  keep: asTyped,
  absent: () => undefined,
  syntax: diceSyntax(true),
  picker: { kind: 'text', format: 'dice', ...field },
});
