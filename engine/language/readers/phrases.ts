import { notUnderstood } from '../../play/refusal.ts';
import type { Scope } from '../../play/scope.ts';
import { fold, nearest } from '../../text.ts';
import type { Reading, Syntax } from '../syntax.ts';
import { isNumber, isOneOf, joined, type Word } from '../words.ts';

const LONGEST_PHRASE = 6;

/** Takes the longest run of words that spells one of the options. */
export function takePhrase<T>(words: Word[], options: readonly T[], nameOf: (option: T) => string): T | undefined {
  const names = options.map((option) => fold(nameOf(option)));
  let found: { option: T; length: number } | undefined;
  let phrase = '';
  for (let at = 0, word = words[0]; word && at < LONGEST_PHRASE; word = words[++at]) {
    if (word.followedBy === '=' || (at > 0 && (word.quoted || /^[+-]/.test(word.plain)))) break;
    if (!word.quoted && /^-\p{L}/u.test(word.plain)) break;
    phrase = at ? `${phrase} ${word.text}` : word.text;
    const option = options[names.lastIndexOf(fold(phrase))];
    // "Ann a quick look" is not for Anna.
    if (option !== undefined && (!found || /[ -]/.test(nameOf(option)))) found = { option, length: at + 1 };
    if (word.quoted || word.followedBy) break;
  }
  words.splice(0, found?.length ?? 0);
  return found?.option;
}

/** One of the things that a part can name. */
export interface Choice {
  /** What the move holds for it. */
  id: string;
  name: string;
}

export interface PhraseWording {
  /** Other spellings, each with the name that it stands for: `{ melee: 'melee combat' }`. */
  spellings?: Readonly<Record<string, string>>;
  /** Little words that may stand before it: `with pistol and dagger`. */
  leadIns?: readonly string[];
  /** Whatever follows a lead-in is meant for this part, and never starts a label. */
  leadInBinds?: boolean;
  /** A word that no part knows is refused as one of these, and not by an earlier part. */
  takesUnknown?: boolean;
  /** Once it is given, another such word is left to the other parts, and not refused as a second one. */
  firstOnly?: boolean;
  /** Its place in the list, from 1, names it too. */
  numbered?: boolean;
  /** A typo in a name of three letters is refused too, where it would be the whole label. */
  shortTypos?: boolean;
}

export interface Phrases extends PhraseWording {
  hint: string;
  /** With no scope, it gives those that are the same at every table. */
  choices(scope: Scope | undefined): readonly Choice[];
  unknown(typed: string, scope: Scope): never;
}

function refuseShortTypo([first, second]: readonly Word[], choices: readonly Choice[]): void {
  if (!first || first.quoted || first.plain.length !== 3 || (second && second.followedBy !== '=')) return;
  const short = choices.map(({ name }) => name).filter((name) => name.length === 3);
  const meant = nearest(first.plain, short, 1);
  if (meant) notUnderstood('unknown-word', `Did you mean ${meant}? If ${first.text} is a label, put it in quotes.`);
}

function takeChoice(phrases: Phrases, { words, scope }: Reading<unknown>): Choice | undefined {
  const choices = phrases.choices(scope);
  const [first, second] = words;
  if (phrases.numbered && isNumber(first)) {
    words.shift();
    return choices[Number(first.plain) - 1] ?? phrases.unknown(first.plain, scope);
  }
  const respelt = Object.entries(phrases.spellings ?? {}).map(([name, id]) => ({ id, name }));
  const ledIn = isOneOf(first, phrases.leadIns) && second !== undefined && !isNumber(second);
  const rest = words.slice(ledIn ? 1 : 0);
  const found = takePhrase(rest, [...respelt, ...choices], ({ name }) => name);
  if (found) words.splice(0, words.length - rest.length);
  else if (ledIn && phrases.leadInBinds) phrases.unknown(rest[0]?.text ?? '', scope);
  return found;
}

const knowing = (phrases: Phrases): Omit<Syntax<unknown>, 'read'> => ({
  kind: 'bare',
  hint: phrases.hint,
  takes: phrases.numbered ? 'number' : phrases.takesUnknown ? 'unknown' : undefined,
  knows: (scope) => phrases.choices(scope).map(({ name }) => name),
  blame: ({ text }, scope) => phrases.unknown(text, scope),
});

/** One of some names, by itself: a skill, a specialty, a room. */
export const phraseSyntax = (phrases: Phrases): Syntax<string> => ({
  ...knowing(phrases),
  read(reading) {
    const { words, scope, soFar } = reading;
    if (soFar && phrases.firstOnly) return undefined;
    const found = takeChoice(phrases, reading);
    if (!found && !soFar && phrases.shortTypos) refuseShortTypo(words, phrases.choices(scope));
    if (!found || !soFar || found.id === soFar) return found?.id;
    const [one, other] = [soFar, found.id].map((id) => phrases.choices(scope).find((each) => each.id === id)?.name);
    return notUnderstood('given-twice', `Both ${one} and ${other} are given. Pick one, or put the label in quotes.`);
  },
});

/** As many as are typed, in their order. */
export const phrasesSyntax = (phrases: Phrases): Syntax<string[]> => ({
  ...knowing(phrases),
  read(reading) {
    const found = takeChoice(phrases, reading);
    return found && [...(reading.soFar ?? []), found.id];
  },
});

export interface LabelWording {
  /** Words that may stand before it, in any number: `attack the Crawler`. */
  leadIns?: readonly string[];
  /** The label need only mention it, with or without its last s. */
  anywhere?: boolean;
  /** It only catches slips, so `help` and the reference leave it out. */
  unlisted?: boolean;
}

/** A label that is just one of these names: the `fire` of `harm Tacha fire`. The label stays in the move as well. */
export const inLabelSyntax = ({
  hint,
  choices,
  spellings,
  leadIns,
  anywhere,
  unlisted,
}: Phrases & LabelWording): Syntax<string> => ({
  kind: 'in-label',
  hint,
  read({ words: label, scope }) {
    // Quotes make it only a label, but for those around a name of several words.
    const words = label.filter(({ quoted, text }) => !quoted || (!unlisted && text.includes(' ')));
    if (!words.length) return undefined;
    const respelt = Object.entries(spellings ?? {}).map(([name, id]) => ({ id, name }));
    const known = [...choices(scope), ...respelt];
    const whole = fold(joined(words));
    if (anywhere) return known.find(({ name }) => whole.includes(fold(name).replace(/s$/, '')))?.id;
    const typed = joined(words).split(' ');
    while (typed.length > 1 && leadIns?.includes(fold(typed[0] ?? ''))) typed.shift();
    return known.find(({ name }) => [whole, fold(typed.join(' '))].includes(fold(name)))?.id;
  },
});
