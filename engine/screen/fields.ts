// LEGACY: goes once every game's offers are moves.
import { quote } from './compose.ts';
import type { ChoiceField, NumberField, Option, TextField, ToggleField } from './offers.ts';

type More<F> = Partial<Omit<F, 'kind'>>;

/** Short ways for a game to write its offers' fields. */
export const choice = (id: string, label: string, options: Option[], more: More<ChoiceField> = {}): ChoiceField => ({
  kind: 'choice',
  id,
  label,
  options,
  ...more,
});

/** A choice whose first option is picked at first. */
export const firstOf = (id: string, label: string, options: Option[], more: More<ChoiceField> = {}): ChoiceField =>
  choice(id, label, options, { initial: options.slice(0, 1).map(({ text = '' }) => text), ...more });

/** Names to pick from, each written after `prefix`. */
export const nameOptions = (named: readonly { name: string }[], prefix = ''): Option[] =>
  named.map(({ name }) => ({ label: name, text: prefix + quote(name) }));

/** Written as `part=N`. */
export const number = (
  part: string,
  label: string,
  [min, max]: readonly [number, number],
  initial: number | null,
  more: More<NumberField> = {},
): NumberField => ({ kind: 'number', id: part, label, part, min, max, initial, ...more });

/** Written as a number by itself. */
export const bareNumber = (
  label: string,
  range: readonly [number, number],
  initial: number | null,
  more: More<NumberField> = {},
): NumberField => number('amount', label, range, initial, { part: undefined, ...more });

export const toggle = (text: string, label: string, more: More<ToggleField> = {}): ToggleField => ({
  kind: 'toggle',
  id: text,
  label,
  text,
  ...more,
});

/** Written as `part="…"`. */
export const typed = (part: string, label: string, more: More<TextField> = {}): TextField => ({
  kind: 'text',
  id: part,
  label,
  part,
  ...more,
});

export const nameField = (placeholder: string): TextField => typed('name', 'Name', { part: undefined, placeholder });

export const labelField = (placeholder: string, more: More<TextField> = {}): TextField =>
  typed('label', 'What for', { optional: true, placeholder, ...more });

export const SECRET_FIELD: ToggleField = toggle('secret', 'Secret', { extra: true });
export const FOE_HIDDEN: ToggleField = toggle('hidden', 'Keep it secret for now');
