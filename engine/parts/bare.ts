import { keywordIn, keywordsOf, unglued } from '../language/keywords.ts';
import { isCapitalised, refuseFlagInName } from '../language/typos.ts';
import { isNumber, joined, type Word, wordOf } from '../language/words.ts';
import { notUnderstood } from '../play/refusal.ts';
import { didYouMean, fold, listed, nearest } from '../text.ts';
import { type Part, type Scope, takesAny } from './part.ts';
import { type Range, wholeIn } from './values.ts';

const LONGEST_PHRASE = 6;

/** Takes the longest run of words that spells one of the options. */
export function takePhrase<T>(words: Word[], options: readonly T[], nameOf: (option: T) => string): T | undefined {
  if (!options.length) return undefined;
  const names = options.map((option) => fold(nameOf(option)));
  let found: { option: T; length: number } | undefined;
  let phrase = '';
  for (let at = 0, word = words[0]; word && at < LONGEST_PHRASE; word = words[++at]) {
    if (word.followedBy === '=' || (at > 0 && (word.quoted || /^[+-]/.test(word.plain)))) break;
    phrase = at ? `${phrase} ${word.text}` : word.text;
    const option = options[names.lastIndexOf(fold(phrase))];
    // "Ann a quick look" is not for Anna.
    if (option !== undefined && (!found || /[ -]/.test(nameOf(option)))) found = { option, length: at + 1 };
    if (word.quoted || word.followedBy) break;
  }
  words.splice(0, found?.length ?? 0);
  return found?.option;
}

/** A number by itself: the 3 of `wound Tacha 3`. It may be signed. */
export const amount = (range: Range, hint = 'N'): Part<number | undefined> => ({
  form: 'bare',
  hint,
  takes: 'number',
  absent: () => undefined,
  read({ words, soFar }) {
    const [first, second] = words;
    if (soFar !== undefined || !first || first.quoted) return undefined;
    if (/^[+-]$/.test(first.plain) && isNumber(second)) {
      words.splice(0, 2, wordOf(first.text + second.text, second.followedBy, second.quoted));
    }
    return /^[+-]?[\d.]+$/.test(words[0]?.plain ?? '') ? wholeIn(words.shift(), 'This', range) : undefined;
  },
});

/** One of some words, by itself: a skill, a specialty, a room. They may depend on the table. */
export function word<T extends string>(
  hint: string,
  options: readonly T[] | ((scope: Scope) => readonly T[]),
  /** Other spellings: `{ melee: 'melee combat' }`. */
  aliases: Readonly<Record<string, T>> = {},
): Part<T | undefined> {
  const aliased = Object.entries(aliases);
  const known = (scope: Scope | undefined): readonly T[] =>
    typeof options !== 'function' ? options : scope ? options(scope) : [];
  return {
    form: 'bare',
    hint,
    absent: () => undefined,
    knows: known,
    read({ words, scope, soFar }) {
      const spellings = aliased.concat(known(scope).map((option) => [option, option]));
      const found = takePhrase(words, spellings, ([spelling]) => spelling)?.[1];
      if (found && soFar && found !== soFar) {
        notUnderstood('given-twice', `Both ${soFar} and ${found} are given. Pick one, or put the label in quotes.`);
      }
      return found;
    },
    blame({ text }, scope) {
      const choices = known(scope);
      const help = didYouMean(text, choices) || (choices.length ? ` It can be ${listed(choices, 'or')}.` : '');
      return notUnderstood(
        'unknown-word',
        `${hint.includes('|') ? `What is ${text}?` : `There is no ${hint} called ${text}.`}${help}`,
      );
    },
  };
}

/** `stealth=4`, `stealth 4` or `stealth4`: how many words it takes, or 0. */
function pairLength([first, second]: readonly Word[]): number {
  if (!first) return 0;
  if (first.followedBy === '=' || (isNumber(second) && !isNumber(first))) return 2;
  return !first.quoted && /^\p{L}{3,}\d+$/u.test(first.plain) ? 1 : 0;
}

/** The name of someone new. It runs to the next keyword. */
export const newName = (hint = 'Name'): Part<string | undefined> => ({
  form: 'bare',
  hint,
  takes: 'name',
  absent: () => undefined,
  read({ words, soFar, parts }) {
    if (soFar !== undefined || words[0]?.followedBy === '=') return undefined;
    if (words[0]?.quoted) return words.shift()?.text;
    const pairs = takesAny(parts, 'pairs');
    if (pairs && pairLength(words) === 2) return undefined;
    const taken = words.splice(0, 1);
    for (let next = words[0]; next && !taken.at(-1)?.followedBy; next = words[0]) {
      if (isCapitalised(next) && keywordIn(words[0], parts)?.part.form === 'flag') refuseFlagInName(next);
      if (next.quoted || next.followedBy === '=' || isNumber(next) || keywordIn(words[0], parts)) break;
      if (pairs && pairLength(words)) break;
      taken.push(...words.splice(0, 1));
    }
    return joined(taken);
  },
});

/** Numbers under names of the user's own: `stealth=4 "lock picking"=3`. */
export const pairs = (range: Range, hint: string): Part<[string, number][]> => ({
  form: 'bare',
  hint: `${hint}=N…`,
  takes: 'pairs',
  absent: () => [],
  read({ words, soFar = [], parts }) {
    const taken = words.splice(0, pairLength(words));
    const [name, value] = taken.length === 1 && taken[0]?.followedBy !== '=' ? (unglued(taken[0]) ?? []) : taken;
    if (!name) return undefined;
    const slip = name.quoted ? undefined : nearest(name.text, keywordsOf(parts).keys(), 1);
    if (slip) {
      const meant = keywordsOf(parts).get(slip)?.name;
      notUnderstood(
        'unknown-part',
        `Did you mean ${meant}? For a ${hint} of that name, write "${name.text}" in quotes.`,
      );
    }
    return [...soFar, [name.text.toLowerCase(), wholeIn(value, name.text, range)]];
  },
});
