import type { Range } from '../../limits.ts';
import { notUnderstood } from '../../play/refusal.ts';
import { calledSo, nearest, sentence } from '../../text.ts';
import { isFlag, keywordIn, takesAny, unglued } from '../grammar.ts';
import type { Reading, Syntax } from '../syntax.ts';
import { isNumber, isOneOf, joined, type Word, wordOf } from '../words.ts';
import { valued } from './keywords.ts';

export const wholeNumber = ({ min, max }: Range): string => `a whole number from ${min} to ${max}`;

/** `asks` starts the refusal: "vs takes". */
function wholeIn(word: Word | undefined, asks: string, range: Range): number {
  const value = isNumber(word) ? Number(word.plain) : Number.NaN;
  // A typed -0 is plain 0.
  if (value >= range.min && value <= range.max) return value || 0;
  return notUnderstood('bad-number', sentence(`${asks} ${wholeNumber(range)}${word ? `, not ${word.text}` : ''}`));
}

export interface WholeWording {
  aliases?: readonly string[];
  /** A word that may stand between the keyword and the number: the "combat" of `melee combat 4`. */
  secondWord?: string;
  /** The number may end in a plus, as a sheet prints it: `agility=4+`. */
  orMore?: boolean;
}

/** `vs=3` */
export const wholeSyntax = (range: Range, { aliases, secondWord, orMore }: WholeWording): Syntax<number> => ({
  ...valued('N', aliases, ({ words, name }) => {
    if (secondWord && words[0]?.plain === secondWord) words.shift();
    const word = words.shift();
    return wholeIn(word && orMore ? { ...word, plain: word.plain.replace(/\+$/, '') } : word, `${name} takes`, range);
  }),
  value: 'number',
});

/** `physical=3,2`, or `physical=none` */
export const wholesSyntax = (range: Range, aliases?: readonly string[]): Syntax<number[]> => ({
  ...valued('N,N…', aliases, ({ words, name, grammar }) => {
    if (['none', '-', ''].includes(words[0]?.plain ?? '')) {
      words.shift();
      return [];
    }
    const spaced = words[0]?.followedBy !== ',' && !takesAny(grammar, 'number');
    const taken = [words.shift()];
    while (isNumber(words[0]) && (spaced || taken.at(-1)?.followedBy === ',')) taken.push(words.shift());
    return taken.map((word) => wholeIn(word, `${name} takes`, range));
  }),
  value: 'numbers',
});

export interface AmountWording {
  hint?: string;
  /** Little words that may stand before it, or between it and a flag: `with 3`, `3 with advantage`. */
  leadIns?: readonly string[];
  /** What it counts, which may be said after it: `3 dice`. */
  units?: readonly string[];
}

/** A number by itself: the 3 of `wound Tacha 3`. It may be signed. */
export const amountSyntax = (range: Range, { hint = 'N', leadIns, units }: AmountWording): Syntax<number> => ({
  kind: 'bare',
  hint,
  takes: 'number',
  read({ words, name, soFar, grammar }) {
    if (soFar !== undefined) return undefined;
    if (isOneOf(words[0], leadIns) && isNumber(words[1])) words.shift();
    const [first, second] = words;
    if (!first || first.quoted) return undefined;
    if (/^[+-]$/.test(first.plain) && isNumber(second)) {
      words.splice(0, 2, wordOf(first.text + second.text, second.followedBy, second.quoted));
    }
    if (!/^[+-]?[\d.]+$/.test(words[0]?.plain ?? '')) return undefined;
    const amount = wholeIn(words.shift(), `The ${name} must be`, range);
    // Before a number, "dice" is the keyword that enters real faces.
    if (isOneOf(words[0], units) && !isNumber(words[1])) words.shift();
    if (isOneOf(words[0], leadIns) && isFlag(words[1], grammar)) words.shift();
    return amount;
  },
});

/** `stealth=4`, `stealth 4` or `stealth4`: how many words it takes, or 0. */
export function pairLength([first, second]: readonly Word[]): number {
  if (!first) return 0;
  if (first.followedBy === '=' || (isNumber(second) && !isNumber(first))) return 2;
  return !first.quoted && /^\p{L}{3,}\d+$/u.test(first.plain) ? 1 : 0;
}

const LONGEST_PAIR_NAME = 4;
/** Around a name, these make a sentence of it: `and stealth 4`, `stealth to 4`. */
const FILLERS = ['and', '&', 'with', 'has', 'a', 'the', 'to', 'is', 'of', 'at', 'by', 'none'];

/** The `lock picking` of `lock picking 4`: several words with no quotes, and then a number. */
export function longPairName(words: readonly Word[]): Word[] | undefined {
  const end = words.findIndex((word) => word.quoted || word.followedBy !== '' || isNumber(word));
  const name = words.slice(0, words[end]?.followedBy === '=' ? end + 1 : end);
  const fits = end >= 0 && name.length > 1 && name.length <= LONGEST_PAIR_NAME && isNumber(words[name.length]);
  const isName = name.every(({ plain, quoted }) => !quoted && /^\p{L}\D*$/u.test(plain));
  return fits && isName && !isOneOf(name[0], FILLERS) && !isOneOf(name.at(-1), FILLERS) ? name : undefined;
}

function takePair({ words, grammar, scope }: Reading<unknown>): (Word | undefined)[] {
  const long = longPairName(words);
  const people = [...scope.state.characters, ...scope.foes];
  if (long && !long.some((word) => keywordIn(word, grammar) || calledSo(people, word.text)))
    return [wordOf(joined(long)), words.splice(0, long.length + 1).at(-1)];
  const taken = words.splice(0, pairLength(words));
  return taken.length === 1 && taken[0]?.followedBy !== '=' ? (unglued(taken[0]) ?? []) : taken;
}

/** Numbers under names of the user's own: `stealth=4 "lock picking"=3`. */
export const pairsSyntax = (range: Range, hint: string): Syntax<Record<string, number>> => ({
  kind: 'bare',
  hint: `${hint}=N…`,
  takes: 'pairs',
  read(reading) {
    const { keywords } = reading.grammar;
    const [name, value] = takePair(reading);
    if (!name) return undefined;
    const meant = !name.quoted && keywords.get(nearest(name.text, keywords.keys(), 1) ?? '');
    if (meant) {
      notUnderstood(
        'unknown-part',
        `Did you mean ${meant.name}? For a ${hint} of that name, write "${name.text}" in quotes.`,
      );
    }
    return { ...reading.soFar, [name.text]: wholeIn(value, `${name.text} takes`, range) };
  },
});
