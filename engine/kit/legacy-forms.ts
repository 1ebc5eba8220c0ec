import { LIMITS } from '../limits.ts';
import { quote } from '../screen/compose.ts';
import { choice, nameOptions, number } from '../screen/fields.ts';
import type { Field, Offer, Option } from '../screen/offers.ts';
import { capitalised } from '../text.ts';

// LEGACY: goes once every game's offers are moves.
export { attackFirst, folded, some } from './forms.ts';

export const distinct = (options: Option[]): Option[] => [
  ...new Map(options.map((option) => [option.text, option])).values(),
];

/** The button that rolls for a prompt. */
export const rolling = (label: string, command: string, more: Partial<Offer> = {}): Offer => ({
  id: 'roll',
  label,
  command,
  odds: true,
  ...more,
});

/** A form for `set`. */
export const correction = (
  { name }: { name: string },
  id: string,
  label: string,
  fields: Field[],
  verb = 'Correct',
): Offer => ({
  id,
  label,
  verb,
  command: `set ${quote(name)}`,
  extra: true,
  fields,
});

/** One of some words, written as `part=word`. */
export function wordField<T extends string>(
  part: string,
  label: string,
  words: readonly T[],
  now: T | undefined,
  nameOf: (word: T) => string = capitalised,
): Field {
  const options = words.map((word) => ({ label: nameOf(word), text: `${part}=${word}` }));
  return choice(part, label, options, now && { initial: [`${part}=${now}`] });
}

export const whoField = (party: readonly { name: string }[]): Field =>
  choice('who', 'Who', [{ label: 'All', text: 'all', alone: true }, ...nameOptions(party)], { several: true });

export const FOE_COUNT: Field = number('count', 'How many', [1, LIMITS.foes], 1);
