import { notUnderstood } from '../refusal.ts';
import { quote } from '../screen/compose.ts';
import { listed } from '../text.ts';
import { written } from './keywords.ts';
import type { Params } from './params/param.ts';

// What every game's `set` has in common.

type Given = [key: string, value: unknown][];

/** Those of `params` that the command was given, with their values. */
export const givenOf = (params: Params, args: object): Given =>
  Object.entries(args).filter(([key, value]) => key in params && value !== undefined && value !== false);

/** `example` is a part to suggest: "hp=3". */
export function mustSetSomething({ name }: { name: string }, given: Given, example: string): void {
  if (!given.length) notUnderstood('missing-part', `Set what? Write it like: set ${quote(name)} ${example}`);
}

/** Refuses a foe's part that is given for a character, or the reverse. */
export function refuseStray(
  { name }: { name: string },
  given: Given,
  isStray: (key: string) => boolean,
  advice = '',
): void {
  const stray = given.find(([key]) => isStray(key));
  if (stray) notUnderstood('unknown-part', `${name} has no ${written(stray[0])}. ${advice}`.trim());
}

export const nowHas = (name: string, given: Given): string =>
  `${name} now has ${listed(given.map(([key, value]) => `${written(key)} ${String(value) || 'none'}`))}.`;
