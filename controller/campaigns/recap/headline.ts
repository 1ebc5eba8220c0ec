import type { Beat } from '../../../engine/screen/beats.ts';

/** A beat's text with no stop at its end, and without the rules or the narration that a card goes on to give. */
export function headlineOf(beat: Beat): string {
  const rules = beat.kind === 'card' && beat.text.endsWith(` ${beat.body}`) ? beat.body : '';
  return beat.text.slice(0, beat.text.length - rules.length).replace(/[.:]? ?$/, '');
}
