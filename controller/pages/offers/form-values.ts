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

/** As much of a pick as still makes sense: it may be from another offer's field, or from an older view. */
function fit(field: Field, pick: FieldValue | undefined): FieldValue | undefined {
  switch (field.kind) {
    case 'choice': {
      if (!Array.isArray(pick)) return undefined;
      const left = pick.filter((value) => field.options.some((option) => isPicked(option, [value])));
      if (pick.length && !left.length) return undefined;
      return field.several ? left : left.slice(0, 1);
    }
    case 'number':
      if (pick === null) return null;
      return typeof pick === 'number' ? Math.min(field.max, Math.max(field.min, pick)) : undefined;
    case 'toggle':
      return typeof pick === 'boolean' ? pick : undefined;
    case 'text':
      return typeof pick === 'string' ? pick : undefined;
    case 'pool':
      if (!pick || typeof pick !== 'object' || Array.isArray(pick)) return undefined;
      return { ordinary: Math.min(pick.ordinary, field.ordinary), horror: Math.min(pick.horror, field.horror) };
  }
}

/** A pick for each of an offer's fields. */
export function valuesFor(offer: Offer, picks: FormValues): FormValues {
  return Object.fromEntries(
    (offer.fields ?? []).map((field) => {
      const pick = fit(field, picks[field.id]);
      return [field.id, pick === undefined ? initialValue(field) : pick];
    }),
  );
}

export const isChanged = (field: Field, picks: FormValues): boolean =>
  JSON.stringify(picks[field.id]) !== JSON.stringify(initialValue(field));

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
