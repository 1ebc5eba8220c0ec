import { fold, hyphenated } from '../text.ts';
import type { Grammar, Syntax, Term } from './syntax.ts';
import { type Word, wordOf } from './words.ts';

export function grammarOf(parts: Record<string, { syntax: Syntax<unknown>; required?: boolean }>): Grammar {
  const terms = Object.entries(parts).map(
    ([key, { syntax, required = false }]): Term => ({ key, name: hyphenated(key), syntax, required }),
  );
  const spellings = terms
    .filter(({ syntax }) => syntax.kind === 'flag' || syntax.kind === 'value')
    .flatMap((term) => [term.key, ...(term.syntax.aliases ?? [])].map((spelling) => [fold(spelling), term] as const));
  return { terms, keywords: new Map(spellings) };
}

export const hasLabel = ({ terms }: Grammar): boolean => terms.some(({ syntax }) => syntax.kind === 'label');

export const takesAny = ({ terms }: Grammar, what: Syntax<unknown>['takes']): boolean =>
  terms.some(({ syntax }) => syntax.takes === what);

/** `vs3` and `vs:3` as two words. */
export function unglued(word: Word | undefined): [Word, Word] | undefined {
  const [, key, value] = /^(\p{L}[\p{L}-]*?)(?:[.:]?(?=[+-]?\d)|:)(.+)$/u.exec(word?.plain ?? '') ?? [];
  return word && !word.quoted && key && value ? [wordOf(key), wordOf(value, word.followedBy)] : undefined;
}

/** The keyword that a word is. `glued` is its value, when that was typed onto it. */
export function keywordIn(word: Word | undefined, { keywords }: Grammar): (Term & { glued?: Word }) | undefined {
  if (!word?.key) return undefined;
  const whole = keywords.get(word.key);
  if (whole || !/\D[\d:]/.test(word.plain)) return whole;
  const [key, glued] = unglued(word) ?? [];
  const keyword = key && keywords.get(key.key);
  return keyword && { ...keyword, glued };
}

export const isFlag = (word: Word | undefined, grammar: Grammar): boolean =>
  keywordIn(word, grammar)?.syntax.kind === 'flag';
