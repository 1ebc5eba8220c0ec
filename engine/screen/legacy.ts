// LEGACY: goes once every game's offers are moves.
import type { Field, FieldValue } from './offers.ts';

/** Any text as one part of a command. */
export const quote = (text: string): string => `"${/["\\]/.test(text) ? text.replace(/["\\]/g, '\\$&') : text}"`;

/** What a field adds to the command, or null while it lacks a pick. */
export function written(field: Field, pick: FieldValue): string | null {
  const blank = 'optional' in field && field.optional ? '' : null;
  const named = (value: string): string => ('part' in field && field.part ? `${field.part}=${value}` : value);
  if (field.kind === 'toggle') return pick ? (field.text ?? field.id) : '';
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
