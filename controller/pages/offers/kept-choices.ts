import type { ChoiceField, Chosen, Field, Offer, Option } from '../../../engine/screen/offers.ts';
import type { Draft } from './drafts.ts';
import { isPicked } from './form-values.ts';

// The game suggests a target anew in each view, and drops the options that have gone. An open form must follow neither.

export const choicesOf = ({ fields = [] }: Offer): ChoiceField[] => fields.filter((field) => field.kind === 'choice');

/** `field` with the suggestion that it had `earlier`, and with each picked option that has gone since, in its old place. */
function keeping(field: ChoiceField, earlier: ChoiceField, touched: Chosen | undefined): ChoiceField {
  const picked = touched ?? earlier.initial ?? [];
  const options = [...field.options];
  for (const [at, option] of earlier.options.entries()) {
    const hasGone = option.value !== null && !options.some((each) => isPicked(each, [option.value]));
    if (hasGone && isPicked(option, picked)) options.splice(at, 0, { ...option, gone: true } as Option);
  }
  return { ...field, options, initial: earlier.initial ?? (field.initial && []) };
}

/** The offer as its form shows it now, given how it was `first` shown and what has been done to it since. */
export function withChoicesKept(offer: Offer, first: Offer, { values, choices }: Draft): Offer {
  // A correction's choices are not suggestions but present values, which play may change.
  if (offer.corrects || !offer.fields) return offer;
  const earlier = new Map([...choicesOf(first), ...choices].map((field) => [field.id, field]));
  const touched = (id: string): Chosen | undefined => (Array.isArray(values[id]) ? values[id] : undefined);
  const fields = offer.fields.map((field): Field => {
    if (field.kind !== 'choice') return field;
    const unseen = { ...field, initial: field.initial?.filter((value) => value === null) };
    return keeping(field, earlier.get(field.id) ?? unseen, touched(field.id));
  });
  const withdrawn = [...earlier.values()]
    .filter(({ id }) => !fields.some((field) => field.id === id))
    .map((field) => keeping({ ...field, options: [], optional: true }, field, touched(field.id)))
    .filter(({ options }) => options.length > 0);
  return { ...offer, fields: [...withdrawn, ...fields] };
}
