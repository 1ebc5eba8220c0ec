import { dequal } from 'dequal';
import { initialValue, pairsIn } from '../../../engine/screen/compose.ts';
import { isHexColour } from '../../../engine/screen/dice-sets.ts';
import type {
  ChoiceField,
  Chosen,
  Field,
  FieldValue,
  FormValues,
  Offer,
  Option,
} from '../../../engine/screen/offers.ts';
import { isLongerThan, listed } from '../../../engine/text.ts';

export const isPicked = (option: Option, picked: Chosen): boolean =>
  picked.some((value) => dequal(value, option.value));

/** It is no longer offered, and is shown only because it is picked. */
export const isGone = (option: Option): boolean => 'gone' in option;

/** A value as this field can hold it. It may be from another offer's field, or from an older view. */
function fit(field: Field, value: FieldValue | undefined): FieldValue | undefined {
  switch (field.kind) {
    case 'choice': {
      if (!Array.isArray(value)) return undefined;
      // A colour that a player has mixed is among no options.
      const left = value.filter(
        (each) => isHexColour(each) || field.options.some((option) => isPicked(option, [each])),
      );
      if (value.length && !left.length) return undefined;
      return field.several ? left : left.slice(0, 1);
    }
    case 'number':
      return value === null || typeof value === 'number' ? value : undefined;
    case 'toggle':
      return typeof value === 'boolean' ? value : undefined;
    case 'text':
    case 'picture':
      return typeof value === 'string' ? value : undefined;
    case 'pool':
      if (!value || typeof value !== 'object' || Array.isArray(value)) return undefined;
      return { ordinary: Math.min(value.ordinary, field.ordinary), horror: Math.min(value.horror, field.horror) };
  }
}

/** A value for each of an offer's fields. */
export function valuesFor(offer: Offer, values: FormValues): FormValues {
  return Object.fromEntries(
    (offer.fields ?? []).map((field) => {
      const value = fit(field, values[field.id]);
      return [field.id, value === undefined ? initialValue(field) : value];
    }),
  );
}

/** Why a field cannot be sent as it stands. */
function faultOf(field: Field, value: FieldValue | undefined): string | undefined {
  if (field.kind === 'number' && typeof value === 'number') {
    const { label, min, max } = field;
    const fits = Number.isInteger(value) && value >= min && value <= max;
    return fits ? undefined : `“${label}” takes a whole number from ${min} to ${max}.`;
  }
  if (field.kind === 'text' && field.long && isLongerThan(field.long, String(value))) {
    return `“${field.label}” may be at most ${field.long} characters long. It has ${[...String(value)].length}.`;
  }
  const gone = field.kind === 'choice' ? field.options.filter(isGone).map(({ label }) => label) : [];
  if (!gone.length) return undefined;
  return `${listed(gone)} can no longer be picked. Pick again.`;
}

/** Names the first entry of a list such as "stealth 4, charm 2" that lacks its name or its number. It may be half typed. */
export function unfinishedPair({ fields = [] }: Offer, values: FormValues): string | undefined {
  const lists = fields.filter((field) => field.kind === 'text' && field.format === 'pairs');
  const entries = lists.flatMap(({ id }) => Object.entries(pairsIn(String(values[id]))));
  const [name, number] = entries.find(([name, number]) => !name || number === '') ?? [];
  if (name === undefined) return undefined;
  return name ? `“${name}” needs a plain number after it, such as 4.` : `The ${number} needs a name before it.`;
}

export const firstFault = ({ fields = [] }: Offer, values: FormValues): string | undefined =>
  fields.map((field) => faultOf(field, values[field.id])).find(Boolean);

/** Those of some values that suit another offer just as they are. */
export function carriedTo({ fields = [] }: Offer, values: FormValues): FormValues {
  const suits = (field: Field, value: FieldValue | undefined): boolean =>
    value !== undefined && dequal(fit(field, value), value) && !faultOf(field, value);
  const ids = fields.filter((field) => suits(field, values[field.id])).map(({ id }) => id);
  return Object.fromEntries(Object.entries(values).filter(([id]) => ids.includes(id)));
}

export const isChanged = (field: Field, values: FormValues): boolean => !dequal(values[field.id], initialValue(field));

/** The game suggests a target, and would take more than one. A tap on another then means that one instead. */
export const isAimed = ({ several, optional, initial }: ChoiceField): boolean =>
  Boolean(several && !optional && initial !== undefined);

/** What is picked after a tap on one option. Any tap clears those that have gone. */
export function afterTap(field: ChoiceField, before: Chosen, option: Option, adding = !isAimed(field)): Chosen {
  const { value } = option;
  const picked = before.filter((each) => !field.options.some((other) => isGone(other) && isPicked(other, [each])));
  if (isGone(option)) return picked;
  if (!adding) return [value];
  if (isPicked(option, picked)) {
    return field.several || field.optional ? picked.filter((each) => !dequal(each, value)) : picked;
  }
  if (!field.several || option.alone) return [value];
  const standsAlone = field.options.some((each) => each.alone && isPicked(each, picked));
  return standsAlone ? [value] : [...picked, value];
}
