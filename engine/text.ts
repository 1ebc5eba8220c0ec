import editDistance from 'damerau-levenshtein';

const BLANK = /[\s\p{Cc}\u2800]+/gu;
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cs}]/gu;
const JOINER = /\u200c|\u200d|\ufe0f/u;

/** Text as it was meant: one space between words, and nothing invisible. */
export function clean(text: string): string {
  return text
    .replace(INVISIBLE, (mark: string, at: number) =>
      // Emoji and some scripts are spelt with joiners.
      JOINER.test(mark) && text.charCodeAt(at - 1) > 0x5ff && /\S/.test(text.charAt(at - 1)) ? mark : '',
    )
    .replace(BLANK, ' ')
    .trim()
    .normalize('NFC');
}

/** As `clean`, but lines stay apart, with at most one empty line between them. */
export const cleanLines = (text: string): string =>
  text
    .split(/\r\n|[\n\v\f\r\u0085\u2028\u2029]/)
    .map(clean)
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();

/** In characters, of which some take two places in a string. */
export const isLongerThan = (most: number, text: string): boolean => text.length > most && [...text].length > most;

const UNDECOMPOSED: Record<string, string> = {
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  ı: 'i',
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ς: 'σ',
};

/** What is compared when names are matched: no case, accents, apostrophes or spacing. */
export function fold(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(INVISIBLE, '')
    .replace(/[øłđðıßæœς]/g, (letter) => UNDECOMPOSED[letter] ?? letter)
    .replace(/(\d)\s+(?=\d)/g, '$1#')
    .replace(/[\u0300-\u036f]|[\s\p{Pd}\p{Quotation_Mark}`ʼʻʹ′._,()[\]]/gu, '');
}

export const calledSo = <T extends { name: string }>(among: readonly T[], name: string): T | undefined =>
  among.find((each) => fold(each.name) === fold(name));

/** "Usher" is a word of Madeline Usher. */
export const hasWord = (name: string, word: string): boolean =>
  name.split(' ').some((part) => fold(part) === fold(word));

/** The candidate that `word` was most likely meant to be, within so many typos. */
export function nearest(word: string, candidates: Iterable<string>, typos = 2): string | undefined {
  const typed = fold(word);
  let best: string | undefined;
  let fewest = typos + 1;
  for (const candidate of candidates) {
    const meant = fold(candidate);
    if (Math.abs(meant.length - typed.length) >= fewest) continue;
    const { steps } = editDistance(typed, meant);
    if (steps < fewest && steps < meant.length) [best, fewest] = [candidate, steps];
  }
  return best;
}

export function didYouMean(word: string, candidates: Iterable<string>): string {
  const meant = nearest(word, candidates);
  return meant ? ` Did you mean ${meant}?` : '';
}

export const capitalised = (text: string): string => text.replace(/^./u, (first) => first.toUpperCase());

export const plural = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

export function listed(items: readonly string[], last = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;
}

export const namesOf = (named: readonly { name: string }[], last = 'and'): string =>
  listed(
    named.map(({ name }) => name),
    last,
  );

/** A user's words with a full stop, unless they end in a stop of their own. */
export const sentence = (text: string): string => (/[.!?…。]$/.test(text) ? text : `${text}.`);

/** A sentence that ends in a name such as "Tom Jr." would otherwise end in two stops. Three dots are left alone. */
export const withSingleStops = (text: string): string => text.replace(/(?<=[^.][.!?…。])\.(?=\s|$)/g, '');

/** "Wits 4+ · Advantage": the parts that are there. */
export const dotted = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' · ');

/** `mindDefense` is typed, and spoken of, as `mind-defense`. */
export const hyphenated = (key: string): string => key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

/** A name as it is typed in a command, for an example in a refusal. */
export const quoted = (name: string): string => `"${name.replace(/["\\]/g, '\\$&')}"`;

const HASH_PRIME = 1_000_000_000_039;

/** A few letters that tell one text from another. */
export function digestOf(text: string): string {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (hash * 257 + text.charCodeAt(at)) % HASH_PRIME;
  return hash.toString(36);
}
