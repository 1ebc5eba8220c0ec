import { keywordIn } from '../language/keywords.ts';
import { isNumber, joined, type Word } from '../language/words.ts';
import { notUnderstood } from '../play/refusal.ts';
import { didYouMean, fold, isLongerThan, listed } from '../text.ts';
import { type Part, type Reading, takesAny } from './part.ts';

export interface Range {
  min: number;
  max: number;
}

export function wholeIn(word: Word | undefined, name: string, { min, max }: Range): number {
  const value = isNumber(word) ? Number(word.plain) + 0 : Number.NaN;
  if (value >= min && value <= max) return value || 0;
  const given = word ? `, not ${word.text}` : '';
  return notUnderstood('bad-number', `${name} takes a whole number from ${min} to ${max}${given}.`);
}

/** A part with a value, which may be given once, or again with the same value. */
function valued<T>(hint: string, aliases: string[], take: (reading: Reading<T | undefined>) => T): Part<T | undefined> {
  return {
    form: 'value',
    hint,
    aliases,
    absent: () => undefined,
    read(reading) {
      const value = take(reading);
      if (reading.soFar !== undefined && JSON.stringify(reading.soFar) !== JSON.stringify(value)) {
        notUnderstood('given-twice', `${reading.name} is given twice. Which one is meant?`);
      }
      return value;
    },
  };
}

/** `mental` */
export const flag = (...aliases: string[]): Part<boolean> => ({
  form: 'flag',
  aliases,
  read: () => true,
  absent: () => false,
});

/** `boon boon` */
export const counted = (...aliases: string[]): Part<number> => ({
  form: 'flag',
  hint: '…',
  aliases,
  read: ({ soFar = 0 }) => soFar + 1,
  absent: () => 0,
});

/** `vs=3` */
export const whole = (range: Range, ...aliases: string[]): Part<number | undefined> =>
  valued('N', aliases, ({ words, name }) => wholeIn(words.shift(), name, range));

/** `physical=3,2`, or `physical=none` */
export const wholes = (range: Range, ...aliases: string[]): Part<number[] | undefined> =>
  valued('N,N…', aliases, ({ words, name, parts }) => {
    if (['none', '-', ''].includes(words[0]?.plain ?? '')) {
      words.shift();
      return [];
    }
    const spaced = words[0]?.followedBy !== ',' && !takesAny(parts, 'number');
    const taken = [words.shift()];
    while (isNumber(words[0]) && (spaced || taken.at(-1)?.followedBy === ',')) taken.push(words.shift());
    return taken.map((word) => wholeIn(word, name, range));
  });

/** `status=ok` */
export const oneOf = <T extends string>(options: readonly T[], ...aliases: string[]): Part<T | undefined> =>
  valued(options.join('|'), aliases, ({ words, name }) => {
    const typed = words.shift()?.text ?? '';
    return (
      options.find((option) => fold(option) === fold(typed)) ??
      notUnderstood('bad-choice', `${name} is one of ${listed(options, 'or')}.${didYouMean(typed, options)}`)
    );
  });

/** `fearless=yes` */
export const yesOrNo = (): Part<string | undefined> => oneOf(['yes', 'no', 'true', 'false']);

export const isYes = (answer: string): boolean => answer === 'yes' || answer === 'true';

/** In `marks=possessed secret`, a flag that passed for text would play in public what was meant to be secret. */
function refuseFlagAtEnd(taken: Word[], { name, parts }: Pick<Reading<unknown>, 'name' | 'parts'>): void {
  const flag = taken.find(
    (word, at) =>
      at > 0 && keywordIn(word, parts)?.part.form === 'flag' && (!taken[at + 1] || keywordIn(taken[at + 1], parts)),
  );
  if (!flag) return;
  notUnderstood(
    'flag-in-label',
    `Is "${flag.text}" part of the ${name}? If so, put it all in quotes: ${name}="${joined(taken)}". If not, write ${flag.text} before ${name}=.`,
  );
}

/** `note="two words"`. Without quotes, it runs to the next part that is written with `=`. */
export const text = (longest: number, ...aliases: string[]): Part<string | undefined> =>
  valued('"…"', aliases, ({ words, name, parts }) => {
    const end = words[0]?.quoted ? 1 : words.findIndex(({ followedBy }) => followedBy === '=');
    const taken = words.splice(0, end < 0 ? words.length : end);
    if (!taken.length) notUnderstood('missing-value', `${name} needs some text after it.`);
    refuseFlagAtEnd(taken, { name, parts });
    return withinLength(joined(taken), name, longest);
  });

/** `prompt=12a`: one word. */
export const token = (hint: string): Part<string | undefined> =>
  valued(
    hint,
    [],
    ({ words, name }) => words.shift()?.plain ?? notUnderstood('missing-value', `${name} needs a value.`),
  );

export function withinLength(value: string, name: string, longest: number): string {
  if (isLongerThan(longest, value)) notUnderstood('too-long', `${name} may be at most ${longest} characters long.`);
  return value;
}

/** What a roll is for: everything from the first unknown word, or `label="…"`. */
export const label = (): Part<string> => ({ form: 'label', hint: 'label', read: () => undefined, absent: () => '' });
