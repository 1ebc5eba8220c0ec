import { signal } from '@preact/signals';
import type { Field, FormValues, Offer } from '../../../engine/screen/offers.ts';

const SECRET_FIELD: Field = { kind: 'toggle', id: 'secret', label: 'Secret', extra: true };

/** Kept apart from the forms, so that a tick outlasts another tab, another offer and a closed dialog. */
const ticks = signal<Record<string, FormValues>>({});

export const keepsSecret = (field: string): boolean => field === SECRET_FIELD.id || field === 'hidden';

export const secretTicksOf = (form: string): FormValues => ticks.value[form] ?? {};

export function setSecretTicks(form: string, values: FormValues): void {
  ticks.value = { ...ticks.value, [form]: values };
}

/** Every command can be sent in secret, so an offer that has no such tick of its own is given it. */
export function withSecretTick(offer: Offer, values: FormValues): Offer {
  const { fields = [] } = offer;
  const lacksIt = values[SECRET_FIELD.id] && !fields.some(({ id }) => id === SECRET_FIELD.id);
  return lacksIt ? { ...offer, fields: [...fields, SECRET_FIELD] } : offer;
}
