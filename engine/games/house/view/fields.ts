import { distinct } from '../../../forms.ts';
import { quote } from '../../../screen/compose.ts';
import { firstOf, number, toggle } from '../../../screen/fields.ts';
import type { Field, NumberField, Option } from '../../../screen/offers.ts';
import { capitalised } from '../../../text.ts';
import { lowestFirst, woundName } from '../rules/character.ts';
import type { Character } from '../state.ts';

export const BOON_STEPPERS: Field[] = [
  number('boon', 'Boons', [0, 5], 0, { repeat: true }),
  number('bane', 'Banes', [0, 5], 0, { repeat: true }),
];

export const BOON_TOGGLES: Field[] = [toggle('boon', 'Boon'), toggle('bane', 'Bane')];

export const CALL_FIRST: Field = toggle('call', 'Call upon the house first', { extra: true });

export const MENTAL: Field = toggle('mental', 'Mental');

export const ratingRow = (part: string | undefined, initial: number | null): NumberField =>
  number('rating', 'Rating', [1, 10], initial, { part, look: 'row' });

/** The usual Rating, then each specialty. Nothing to pick for a character with none. */
export function specialtyField({ specialties }: Character, usual: string): Field[] {
  const options = specialties.map(({ name, rating }) => ({
    label: `${capitalised(name)} ${rating}`,
    text: quote(name),
  }));
  return options.length ? [firstOf('specialty', 'With', [{ label: usual, text: '' }, ...options])] : [];
}

/** Each of a character's wounds, as `treat` and `heal` name them. */
export function woundOptions(patient: Character, named: boolean): Option[] {
  const options = lowestFirst(patient.wounds).map((wound) => ({
    label: named ? `${patient.name}: ${woundName(wound)}` : woundName(wound),
    text: `${quote(patient.name)} ${wound.rating} ${wound.track}`,
  }));
  return distinct(options);
}
