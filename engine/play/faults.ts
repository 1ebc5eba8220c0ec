import type { z } from 'zod';
import { didYouMean, listed, plural } from '../text.ts';

/** A refusal names this many faults of a file, and a check may stop once it has found more. */
export const MOST_FAULTS = 20;
const MOST_KEYS_NAMED = 5;

const KINDS: Record<string, string> = {
  string: 'some text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list, in [ ]',
  object: 'names with their values, in { }',
  record: 'names with their values, in { }',
};

/** A user's words in a refusal, cut short where they are long. */
export const inQuotes = (text: string): string => `“${text.replace(/^(.{40}).{2,}$/su, '$1…')}”`;

function unknownKeys({ keys, inst }: z.core.$ZodRawIssue<z.core.$ZodIssueUnrecognizedKeys>): string {
  const named = keys.slice(0, MOST_KEYS_NAMED).map(inQuotes);
  if (keys.length > named.length) named.push(plural(keys.length - named.length, 'other'));
  const known = inst && 'shape' in inst ? Object.keys(inst.shape as object) : [];
  return `Doomcast does not know ${listed(named, 'or')}.${keys.length === 1 ? didYouMean(String(keys[0]), known) : ''}`;
}

function wording(issue: z.core.$ZodRawIssue): string {
  if (issue.input === undefined) return 'This is missing.';
  switch (issue.code) {
    case 'invalid_type':
      return `This needs ${KINDS[issue.expected] ?? 'another kind of value'}.`;
    case 'too_small':
      if (issue.origin === 'array') return `This needs at least ${plural(Number(issue.minimum), 'item')}.`;
      if (issue.origin === 'string') return issue.input ? 'This is too short.' : 'This needs some text.';
      return `This must be ${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}.`;
    case 'too_big':
      if (issue.origin === 'array') return `This may hold at most ${plural(Number(issue.maximum), 'item')}.`;
      if (issue.origin === 'string') return `This may be at most ${issue.maximum} characters long.`;
      return `This must be ${issue.inclusive ? 'at most' : 'less than'} ${issue.maximum}.`;
    case 'invalid_value':
      return `This must be ${listed(issue.values.map(String), 'or')}.`;
    case 'unrecognized_keys':
      return unknownKeys(issue);
    default:
      return 'This is not one that Doomcast knows.';
  }
}

/** For `safeParse`. It words each fault that its schema has no message for. */
export const IN_PLAIN_WORDS = { error: wording };
