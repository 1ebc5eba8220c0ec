import type { Part, Parts } from '../parts/part.ts';
import { fold } from '../text.ts';
import { type Word, wordOf } from './words.ts';

interface Keyword {
  key: string;
  name: string;
  part: Part<unknown>;
}

/** A part declared as `mindDefense` is written `mind-defense`. */
export const written = (key: string): string => key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

/** A command's parts, laid out for reading it. */
interface Grammar {
  /** By each of their spellings. */
  keywords: Map<string, Keyword>;
  declared: Keyword[];
  bare: Keyword[];
  labelled: boolean;
}

const known = new WeakMap<Parts, Grammar>();

export function grammarOf(parts: Parts): Grammar {
  let grammar = known.get(parts);
  if (!grammar) {
    const declared = Object.entries(parts).map(([key, part]) => ({ key, name: written(key), part }));
    const having = (...forms: Part<unknown>['form'][]): Keyword[] =>
      declared.filter(({ part }) => forms.includes(part.form));
    const spellings = having('flag', 'value').flatMap((keyword) =>
      [keyword.key, ...(keyword.part.aliases ?? [])].map((spelling) => [fold(spelling), keyword] as const),
    );
    grammar = { keywords: new Map(spellings), declared, bare: having('bare'), labelled: having('label').length > 0 };
    known.set(parts, grammar);
  }
  return grammar;
}

export const keywordsOf = (parts: Parts): Grammar['keywords'] => grammarOf(parts).keywords;

/** `vs3` and `vs:3` as two words. */
export function unglued(word: Word | undefined): [Word, Word] | undefined {
  const [, key, value] = /^(\p{L}[\p{L}-]*?)(?:[.:]?(?=[+-]?\d)|:)(.+)$/u.exec(word?.plain ?? '') ?? [];
  return word && !word.quoted && key && value ? [wordOf(key), wordOf(value, word.followedBy)] : undefined;
}

/** The keyword that a word is. `glued` is its value, when that was typed onto it. */
export function keywordIn(word: Word | undefined, parts: Parts): (Keyword & { glued?: Word }) | undefined {
  if (!word?.key) return undefined;
  const keywords = keywordsOf(parts);
  const whole = keywords.get(word.key);
  if (whole || !/\D[\d:]/.test(word.plain)) return whole;
  const [key, glued] = unglued(word) ?? [];
  const keyword = key && keywords.get(key.key);
  return keyword && { ...keyword, glued };
}
