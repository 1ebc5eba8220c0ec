import { dequal } from 'dequal';
import type { Parts } from '../parts/part.ts';
import { notUnderstood } from '../play/refusal.ts';
import { hyphenated, listed, quoted } from '../text.ts';

// What every game's `set` has in common.

type Given = [key: string, value: unknown][];

/** Those of `parts` that the command was given, with their values. */
export const givenOf = (parts: Parts, args: object): Given =>
  Object.entries(args).filter(([key, value]) => key in parts && !dequal(value, parts[key]?.absent()));

/** `example` is a part to suggest: "hp=3". */
export function mustSetSomething({ name }: { name: string }, given: Given, example: string): void {
  if (!given.length) notUnderstood('missing-part', `Set what? Write it like: set ${quoted(name)} ${example}`);
}

/** Refuses a foe's part that is given for a character, or the reverse. */
export function refuseStray(
  { name }: { name: string },
  given: Given,
  isStray: (key: string) => boolean,
  advice = '',
): void {
  const stray = given.find(([key]) => isStray(key));
  if (stray) notUnderstood('unknown-part', `${name} has no ${hyphenated(stray[0])}. ${advice}`.trim());
}

const spoken = (value: unknown): string =>
  typeof value === 'boolean' ? (value ? 'yes' : 'no') : String(value) || 'none';

export const nowHas = (name: string, given: Given): string =>
  `${name} now has ${listed(given.map(([key, value]) => `${hyphenated(key)} ${spoken(value)}`))}.`;
