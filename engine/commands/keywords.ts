import { fold } from '../text.ts';
import type { Param, Params } from './params/param.ts';
import { bareWord, type Word } from './words.ts';

interface Keyword {
  key: string;
  name: string;
  param: Param<unknown>;
}

/** A parameter declared as `mindDefense` is written `mind-defense`. */
export const written = (key: string): string => key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

const known = new WeakMap<Params, Map<string, Keyword>>();

/** Every keyword of a command, by each of its spellings. */
export function keywordsOf(params: Params): Map<string, Keyword> {
  let keywords = known.get(params);
  if (!keywords) {
    const keyed = Object.entries(params).filter(([, { form }]) => form === 'flag' || form === 'value');
    keywords = new Map(
      keyed.flatMap(([key, param]) =>
        [key, ...(param.aliases ?? [])].map(
          (spelling) => [fold(spelling), { key, name: written(key), param }] as const,
        ),
      ),
    );
    known.set(params, keywords);
  }
  return keywords;
}

/** `vs3` and `vs:3` as two words. */
export function unglued(word: Word | undefined): [Word, Word] | undefined {
  const [, key, value] = /^(\p{L}[\p{L}-]*?)(?:[.:]?(?=[+-]?\d)|:)(.+)$/u.exec(word?.plain ?? '') ?? [];
  return word && !word.quoted && key && value ? [bareWord(key), bareWord(value, word.followedBy)] : undefined;
}

/** The keyword that the words start with. `glued` is its value, when that was typed onto it. */
export function keywordAt([first]: readonly Word[], params: Params): (Keyword & { glued?: Word }) | undefined {
  if (!first || (first.quoted && first.followedBy !== '=')) return undefined;
  const keywords = keywordsOf(params);
  const whole = keywords.get(fold(first.plain.replace(/[:!?]+$/, '')));
  if (whole || !/[\d:]/.test(first.plain)) return whole;
  const [key, glued] = unglued(first) ?? [];
  const keyword = key && keywords.get(fold(key.plain));
  return keyword && { ...keyword, glued };
}
