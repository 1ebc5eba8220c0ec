import { dequal } from 'dequal';
import { initialValue } from '../../../engine/screen/compose.ts';
import type {
  ChoiceField,
  Chosen,
  Field,
  FieldValue,
  FormValues,
  Offer,
  Option,
} from '../../../engine/screen/offers.ts';

export const isPicked = (option: Option, picked: Chosen): boolean =>
  picked.some((value) => dequal(value, option.value));

/** As much of a value as still makes sense: it may be from another offer's field, or from an older view. */
function fit(field: Field, value: FieldValue | undefined): FieldValue | undefined {
  switch (field.kind) {
    case 'choice': {
      if (!Array.isArray(value)) return undefined;
      const left = value.filter((each) => field.options.some((option) => isPicked(option, [each])));
      if (value.length && !left.length) return undefined;
      return field.several ? left : left.slice(0, 1);
    }
    case 'number':
      if (value === null) return null;
      return typeof value === 'number' ? Math.min(field.max, Math.max(field.min, value)) : undefined;
    case 'toggle':
      return typeof value === 'boolean' ? value : undefined;
    case 'text':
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

export const isChanged = (field: Field, values: FormValues): boolean => !dequal(values[field.id], initialValue(field));

/** What is picked after a tap on one option. */
export function afterTap(field: ChoiceField, picked: Chosen, option: Option): Chosen {
  const { value } = option;
  // The game's own suggestion, still untouched, gives way: a tap on a foe means that foe, not that one as well.
  if (picked === field.initial && !field.optional) return [value];
  if (isPicked(option, picked)) {
    return field.several || field.optional ? picked.filter((each) => !dequal(each, value)) : picked;
  }
  if (!field.several || option.alone) return [value];
  const standsAlone = field.options.some((each) => each.alone && isPicked(each, picked));
  return standsAlone ? [value] : [...picked, value];
}
