import { notUnderstood } from '../play/refusal.ts';
import type { Scope } from '../play/scope.ts';
import { fold, nearest } from '../text.ts';
import { hasLabel } from './grammar.ts';
import { looksLikeDice } from './readers/dice.ts';
import type { Grammar } from './syntax.ts';
import { isNumber, type Word } from './words.ts';

const MEANT_AS_VS = ['sv', 'against', 'dc'];
/** `3`, `+1`, `2f6`, `1-100`, `stealth+1`, `dd6`, or a `d` by itself. */
const NUMBER_OR_BROKEN_DICE = /^(?:[-+*/(]*\d+\)*|\d.*\d|.*[+*]\d+|d+\d+|df?)$/;

/** Nearly every short word is one typo from some other. */
const isLong = (known: string): boolean => fold(known).length > 3;

export const isCapitalised = ({ text }: Word): boolean => /^\p{Lu}\p{Ll}/u.test(text);

export const isStrayNumber = (word: Word): boolean =>
  !word.quoted && (NUMBER_OR_BROKEN_DICE.test(word.plain) || looksLikeDice(word));

/** An unknown word that is one typo from a known one was probably meant as that. */
export function refuseTypo(word: Word, next: Word | undefined, grammar: Grammar, scope: Scope): void {
  for (const { syntax } of grammar.terms) {
    const known = syntax.knows?.(scope).filter((each) => isLong(each) || isCapitalised(word)) ?? [];
    const meant = nearest(word.text, known, 1);
    // "room 13" is no slip for "doom".
    if (isNumber(next) && fold(meant ?? '')[0] !== fold(word.text)[0]) continue;
    if (meant && fold(meant) !== fold(word.text)) syntax.blame?.(word, scope);
  }
  const spellings = [...grammar.keywords].flatMap(([spelling, { syntax }]) =>
    isNumber(next) || (syntax.kind === 'flag' && isLong(spelling)) ? [spelling] : [],
  );
  const meant = spellings.includes('vs') && MEANT_AS_VS.includes(word.plain) ? 'vs' : nearest(word.text, spellings, 1);
  if (!meant) return;
  const quoting = hasLabel(grammar) ? ' If it starts the label, put the label in quotes.' : '';
  notUnderstood('unknown-word', `What is ${word.text}? Did you mean ${grammar.keywords.get(meant)?.name}?${quoting}`);
}

export const refuseFlagInName = ({ text }: Word): never =>
  notUnderstood(
    'flag-in-name',
    `Is ${text} part of the name? If so, put the name in quotes. If not, write ${text.toLowerCase()}.`,
  );
