import { type ZodType, z } from 'zod';
import { type Expression, notationOf, parseDice } from '../dice/notation.ts';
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

/** Dice such as `2d6+1`. With `numberIsDie`, 20 is a d20. */
export const dice = ({
  numberIsDie = false,
  ...field
}: Omit<Declared, 'aliases'> & { numberIsDie?: boolean; placeholder?: string } = {}): Part<
  Expression | undefined,
  string
> => ({
  schema: anyText,
  holds: 'dice, such as 2d6+1',
  resolve(arg) {
    const notation = arg
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[\p{Pd}−]/gu, '-')
      .replaceAll(' ', '');
    return parseDice(numberIsDie && /^\d+$/.test(notation) ? `d${notation}` : notation);
  },
  keep: notationOf,
  absent: () => undefined,
  syntax: diceSyntax(numberIsDie),
  picker: { kind: 'text', format: 'dice', ...field },
});
