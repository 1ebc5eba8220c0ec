import { distinct } from '../../../kit/forms.ts';
import { choiceOfParts, type FieldChanges, type OpenPart } from '../../../parts/offer.ts';
import type { Field, Option } from '../../../screen/offers.ts';
import { ABILITIES, type Fighter, type Foe } from '../state.ts';
import type { EDGES, EMBODY } from './parts.ts';
import { falloutOf, isKnown, upper } from './status.ts';
import { FALLOUT } from './tables.ts';

/** A field of a form for any command that has this part. */
export type FieldFor<Key extends string> = { part: Key } & FieldChanges;

/** Options that stand for things without ids, such as items, by their names. */
export const optionsByName = (named: readonly { name: string }[]): Option[] =>
  distinct(named.map(({ name }) => ({ label: name, value: name })));

/** Only someone who is Marked by Fear has this toggle. */
export function fearField(who: Fighter): FieldFor<'embody'> | undefined {
  const marked = falloutOf(who, FALLOUT.fear);
  return marked && { part: 'embody', label: `Embody the fear${marked.fear ? `: ${marked.fear}` : ''}` };
}

export const edgeFields = (who: Fighter): OpenPart<typeof EDGES & typeof EMBODY>[] => [
  'advantage',
  'disadvantage',
  fearField(who),
];

export const abilityField = (who?: Fighter): FieldFor<'ability'> => ({
  part: 'ability',
  options: ABILITIES.map((value) => ({ label: who ? `${upper(value)} ${who[value]}` : upper(value), value })),
  first: true,
});

export const DAMAGE_FIELD: FieldFor<'expression'> = { part: 'expression', initial: 'd6' };

export const mannerField = (hint?: string): Field =>
  choiceOfParts('manner', 'How', [
    { label: 'Plain', value: null },
    { label: 'Impaired d4', value: { impaired: true } },
    { label: 'Enhanced d12', value: { enhanced: true }, hint },
  ]);

/** The note on an offer for what a foe does to someone whom the players know of. */
export const hiddenWarning = (foe: Foe): string | undefined =>
  isKnown(foe) ? undefined : 'Hidden: this reveals it, unless you tick Secret';
