import type { Field, FormValues, Offer } from '../../../engine/screen/offers.ts';
import { keptInTab } from '../connection/kept-in-tab.ts';

const SECRET_FIELD: Field = { kind: 'toggle', id: 'secret', label: 'Secret', extra: true };

/** Kept apart from the drafts, so that a tick holds for all the offers of its form, and under Hide secrets. */
const ticks = keptInTab<Record<string, FormValues>>('secret-ticks', {});

export const keepsSecret = (field: string): boolean => field === SECRET_FIELD.id || field === 'hidden';

export const secretTicksOf = (form: string): FormValues => ticks.value[form] ?? {};

export function setSecretTicks(form: string, values: FormValues): void {
  const { [form]: _, ...others } = ticks.value;
  ticks.value = Object.keys(values).length ? { ...others, [form]: values } : others;
}

/** Every command can be sent in secret, so an offer that has no such tick of its own is given it. */
export function withSecretTick(offer: Offer, values: FormValues): Offer {
  const { fields = [] } = offer;
  const lacksIt = values[SECRET_FIELD.id] && !fields.some(({ id }) => id === SECRET_FIELD.id);
  return lacksIt ? { ...offer, fields: [...fields, SECRET_FIELD] } : offer;
}
