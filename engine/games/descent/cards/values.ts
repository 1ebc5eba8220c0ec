import { z } from 'zod';
import { isObject, numberIn } from '../../../play/index.ts';
import { clean, fold, listed } from '../../../text.ts';

// Cards are edited by hand, so each value is taken in any way of writing it that has one meaning.

export function whole(min: number, max: number): z.ZodType<number> {
  const error = `This needs a whole number from ${min} to ${max}.`;
  return z.preprocess(numberIn, z.int({ error }).min(min, error).max(max, error));
}

export const words = (longest: number): z.ZodString =>
  z
    .string({ error: ({ input }) => (input === undefined ? undefined : 'This needs some text, in quotes.') })
    .overwrite(clean)
    .min(1, 'This needs some text.')
    .max(longest, `This may be at most ${longest} characters long.`);

export function oneOf<const T extends string>(options: readonly T[]): z.ZodType<T> {
  const error = `This must be ${listed(options, 'or')}.`;
  const known = (typed: unknown): unknown =>
    options.find((option) => fold(option) === fold(String(typed).replace('!', ''))) ?? typed;
  return z.preprocess(known, z.enum(options, { error }));
}

export const yesOrNo = z.preprocess(
  (given) => (typeof given === 'boolean' ? given : z.stringbool().safeParse(String(given).trim()).data),
  z.boolean({ error: 'This is true or false.' }),
);

const isBlank = (value: unknown): boolean => value === null || (typeof value === 'string' && !value.trim());

/** An object with these fields and no other. Their keys may differ in case and spacing, and a blank one is left out. */
export function fields<Shape extends z.core.$ZodLooseShape>(shape: Shape) {
  const byFolded = new Map(Object.keys(shape).map((key) => [fold(key), key]));
  return z.preprocess((given) => {
    if (!isObject(given) || Array.isArray(given)) return given;
    const tidied = new Map<string, unknown>();
    for (const [typed, value] of Object.entries(given)) {
      const key = Object.hasOwn(shape, typed) ? typed : byFolded.get(fold(typed));
      if (key && isBlank(value)) continue;
      // A second spelling of one key keeps its own, and so is refused.
      const isSecond = key !== typed && key !== undefined && (Object.hasOwn(given, key) || tidied.has(key));
      tidied.set(key === undefined || isSecond ? typed : key, value);
    }
    return Object.fromEntries(tidied);
  }, z.strictObject(shape));
}
