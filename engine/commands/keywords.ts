import { fold } from '../text.ts';
import type { Param, Params } from './params/param.ts';
import { type Word, wordOf } from './words.ts';

interface Keyword {
  key: string;
  name: string;
  param: Param<unknown>;
}

/** A parameter declared as `mindDefense` is written `mind-defense`. */
export const written = (key: string): string => key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

/** A command's parts, laid out for reading it. */
interface Grammar {
  /** By each of their spellings. */
  keywords: Map<string, Keyword>;
  parts: Keyword[];
  bare: Keyword[];
  labelled: boolean;
}

const known = new WeakMap<Params, Grammar>();

export function grammarOf(params: Params): Grammar {
  let grammar = known.get(params);
  if (!grammar) {
    const parts = Object.entries(params).map(([key, param]) => ({ key, name: written(key), param }));
    const having = (...forms: Param<unknown>['form'][]): Keyword[] =>
      parts.filter(({ param }) => forms.includes(param.form));
    const spellings = having('flag', 'value').flatMap((part) =>
      [part.key, ...(part.param.aliases ?? [])].map((spelling) => [fold(spelling), part] as const),
    );
    grammar = { keywords: new Map(spellings), parts, bare: having('bare'), labelled: having('label').length > 0 };
    known.set(params, grammar);
  }
  return grammar;
}

export const keywordsOf = (params: Params): Grammar['keywords'] => grammarOf(params).keywords;

/** `vs3` and `vs:3` as two words. */
export function unglued(word: Word | undefined): [Word, Word] | undefined {
  const [, key, value] = /^(\p{L}[\p{L}-]*?)(?:[.:]?(?=[+-]?\d)|:)(.+)$/u.exec(word?.plain ?? '') ?? [];
  return word && !word.quoted && key && value ? [wordOf(key), wordOf(value, word.followedBy)] : undefined;
}

/** The keyword that a word is. `glued` is its value, when that was typed onto it. */
export function keywordIn(word: Word | undefined, params: Params): (Keyword & { glued?: Word }) | undefined {
  if (!word?.key) return undefined;
  const keywords = keywordsOf(params);
  const whole = keywords.get(word.key);
  if (whole || !/\D[\d:]/.test(word.plain)) return whole;
  const [key, glued] = unglued(word) ?? [];
  const keyword = key && keywords.get(key.key);
  return keyword && { ...keyword, glued };
}
