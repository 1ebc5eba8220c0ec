import { quote } from '../../../screen/compose.ts';
import { choice, firstOf, number, toggle } from '../../../screen/fields.ts';
import type { Field, NumberField, Option } from '../../../screen/offers.ts';
import { capitalised, plural } from '../../../text.ts';
import { lowestFirst, woundName } from '../rules/character.ts';
import { type Character, EDGES, type Foe, type Wound } from '../state.ts';

export const BOON_STEPPERS: Field[] = [
  number('boon', 'Boons', [0, 5], 0, { repeat: true }),
  number('bane', 'Banes', [0, 5], 0, { repeat: true }),
];

export const BOON_TOGGLES: Field[] = [toggle('boon', 'Boon'), toggle('bane', 'Bane')];

export const CALL_FIRST: Field = toggle('call', 'Call upon the house first', { extra: true });

export const MENTAL: Field = toggle('mental', 'Mental');

export const edgeText = (boons: number): string => plural(Math.abs(boons), boons > 0 ? 'Boon' : 'Bane');

/** "Attack: 1 Boon", for each that they have. */
export const edgeTexts = ({ edges }: Character | Foe): string[] =>
  EDGES.flatMap((edge) => (edges[edge] ? `${capitalised(edge)}: ${edgeText(edges[edge])}` : []));

const ARMOUR = ['None', 'Light, +1', 'Heavy, +2'];

export function armourField(now = 0, more: { extra?: boolean } = {}): Field {
  const options = ARMOUR.map((label, armor) => ({ label, text: `armor=${armor}` }));
  if (now >= ARMOUR.length) options.push({ label: `+${now}`, text: `armor=${now}` });
  return choice('armor', 'Armour', options, { initial: [`armor=${now}`], ...more });
}

const EDGE_LABELS = { action: 'every roll', attack: 'attacks', defense: 'defence', damage: 'damage dealt' };

export const edgeFields = (now?: Character | Foe): Field[] =>
  EDGES.map((edge) =>
    number(`${edge}-boon`, `Boons on ${EDGE_LABELS[edge]} (below 0: Banes)`, [-9, 9], now?.edges[edge] ?? 0, {
      extra: true,
    }),
  );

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

/** Each of a character's wounds, as `treat` and `heal` name them. Equal ones make one option. */
export function woundOptions(patient: Character, named: boolean, wounds: Wound[] = patient.wounds): Option[] {
  const { name } = patient;
  const unlike = new Map(wounds.map((wound) => [`${wound.rating} ${wound.track}`, wound]));
  return lowestFirst([...unlike.values()]).map((wound) => ({
    label: named ? `${name}: ${woundName(wound)}` : woundName(wound),
    text: `${quote(name)} ${wound.rating} ${wound.track}`,
  }));
}
