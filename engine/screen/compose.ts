import type { Field, FieldValue, FormValues, Offer } from './offers.ts';

/** Any text as one part of a command. */
export const quote = (text: string): string => `"${/["\\]/.test(text) ? text.replace(/["\\]/g, '\\$&') : text}"`;

export function initialPick(field: Field): FieldValue {
  switch (field.kind) {
    case 'choice':
      return field.initial ?? [];
    case 'number':
      return field.initial;
    case 'toggle':
      return field.initial ?? false;
    case 'text':
      return field.initial ?? '';
    case 'pool': {
      const { initial = 1 } = field;
      const ordinary = Math.min(initial, field.ordinary);
      return { ordinary, horror: Math.min(initial - ordinary, field.horror) };
    }
  }
}

/** What a field adds to the command, or null while it lacks a pick. */
function written(field: Field, pick: FieldValue): string | null {
  const blank = 'optional' in field && field.optional ? '' : null;
  const named = (value: string): string => ('part' in field && field.part ? `${field.part}=${value}` : value);
  if (field.kind === 'toggle') return pick ? field.text : '';
  if (pick === null || typeof pick === 'boolean') return blank;
  if (Array.isArray(pick)) return pick.length ? pick.join(' ') : blank;
  if (typeof pick === 'number') {
    return field.kind === 'number' && field.repeat ? `${field.part} `.repeat(pick).trim() : named(String(pick));
  }
  if (typeof pick === 'string') {
    if (!pick.trim()) return blank;
    return named(field.kind === 'text' && field.raw ? pick.trim() : quote(pick.trim()));
  }
  const dice = pick.ordinary + pick.horror;
  return dice ? `${dice} horror=${pick.horror}` : null;
}

/** The command that an offer comes to, or the first field that still needs a pick. */
export function compose(offer: Offer, picks: FormValues = {}): { text: string } | { missing: Field } {
  const parts = [offer.command];
  for (const field of offer.fields ?? []) {
    const pick = picks[field.id];
    const part = written(field, pick === undefined ? initialPick(field) : pick);
    if (part === null) return { missing: field };
    if (part) parts.push(part);
  }
  return { text: parts.join(' ') };
}
