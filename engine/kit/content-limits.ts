import { type ZodType, z } from 'zod';
import { isObject } from '../play/json.ts';

/** Both are far beyond anything that a card or a row may hold. */
const LONGEST_TEXT = 5000;
const DEEPEST = 12;

interface Excess {
  path: PropertyKey[];
  message: string;
}

function excessIn(value: unknown, most: number, depth: number): Excess | undefined {
  if (typeof value === 'string' && value.length > LONGEST_TEXT) return { path: [], message: 'This is far too long.' };
  if (!isObject(value)) return undefined;
  if (depth > DEEPEST) return { path: [], message: 'This has too many brackets inside brackets.' };
  const keys = Array.isArray(value) ? undefined : Object.keys(value);
  const length = keys?.length ?? Number(value.length);
  if (length > most) return { path: [], message: `This may hold at most ${most} entries.` };
  for (let at = 0; at < length; at++) {
    const key = keys?.[at] ?? at;
    const excess = excessIn(value[key], most, depth + 1);
    if (excess) return { ...excess, path: [key, ...excess.path] };
  }
  return undefined;
}

/** Zod checks every item of a list before its length. This first refuses any list or object of over `most` entries. */
export const bounded = <T>(schema: ZodType<T>, most: number): ZodType<T> =>
  z
    .unknown()
    .superRefine((value, context) => {
      const excess = excessIn(value, most, 0);
      if (excess) context.addIssue({ code: 'custom', ...excess });
    })
    .pipe(schema);
