import type { Parts, Scope } from '../parts/part.ts';
import { notUnderstood } from '../play/refusal.ts';
import { fold, nearest } from '../text.ts';
import { looksLikeDice } from './dice-words.ts';
import { grammarOf, keywordsOf } from './keywords.ts';
import { isNumber, type Word } from './words.ts';

const MEANT_AS_VS = ['sv', 'against', 'dc'];
/** `3`, `+1`, `2f6`, `1-100`, `stealth+1`, `dd6`, or a `d` by itself. */
const NUMBER_OR_BROKEN_DICE = /^(?:[-+*/(]*\d+\)*|\d.*\d|.*[+*]\d+|d+\d+|df?)$/;

/** Nearly every short word is one slip from some other. */
const isLong = (known: string): boolean => fold(known).length > 3;

export const isCapitalised = ({ text }: Word): boolean => /^\p{Lu}\p{Ll}/u.test(text);

export const isStrayNumber = (word: Word): boolean =>
  !word.quoted && (NUMBER_OR_BROKEN_DICE.test(word.plain) || looksLikeDice(word));

/** An unknown word that is one slip from a known one was probably meant as that. */
export function refuseTypo(word: Word, next: Word | undefined, parts: Parts, scope: Scope): void {
  for (const part of Object.values(parts)) {
    const known = part.knows?.(scope).filter((each) => isLong(each) || isCapitalised(word)) ?? [];
    const meant = nearest(word.text, known, 1);
    if (meant && fold(meant) !== fold(word.text)) part.blame?.(word, scope);
  }
  const spellings = [...keywordsOf(parts)].flatMap(([spelling, { part }]) =>
    isNumber(next) || (part.form === 'flag' && isLong(spelling)) ? [spelling] : [],
  );
  const meant = spellings.includes('vs') && MEANT_AS_VS.includes(word.plain) ? 'vs' : nearest(word.text, spellings, 1);
  if (!meant) return;
  const quoting = grammarOf(parts).labelled ? ' If it starts the label, put the label in quotes.' : '';
  notUnderstood('unknown-word', `What is ${word.text}? Did you mean ${keywordsOf(parts).get(meant)?.name}?${quoting}`);
}

export const refuseFlagInName = ({ text }: Word): never =>
  notUnderstood(
    'flag-in-name',
    `Is ${text} part of the name? If so, put the name in quotes. If not, write ${text.toLowerCase()}.`,
  );
