import { keywordIn } from '../language/keywords.ts';
import type { Word } from '../language/words.ts';
import { notUnderstood } from '../play/refusal.ts';
import type { Character, Foe } from '../play/state.ts';
import { calledSo, didYouMean, fold, hasWord, namesOf } from '../text.ts';
import { takePhrase } from './bare.ts';
import type { Part, Parts, Scope } from './part.ts';

type Named = Character | Foe;

/** Whom a name may refer to. */
export interface Among<T extends Named> {
  kind: 'character' | 'foe' | 'name';
  of(scope: Scope): readonly T[];
}

/** "Usher" is enough for Madeline Usher, unless there are two. */
function takeShortName<T extends Named>(words: Word[], named: readonly T[]): T | undefined {
  const [first] = words;
  const typed = first && first.followedBy !== '=' ? fold(first.text) : '';
  if (typed.length < 3 || typed === 'the' || typed === 'and') return undefined;
  const fits = named.filter(({ name }) => hasWord(name, first?.text ?? ''));
  if (fits.length > 1) notUnderstood('ambiguous-name', `Which ${first?.text}: ${namesOf(fits, 'or')}?`);
  if (fits.length) words.shift();
  return fits[0];
}

const LEAD_INS = ['the', 'against', 'at'];

export function takeName<T extends Named>(words: Word[], named: readonly T[]): T | undefined {
  const found = takePhrase(words, named, ({ name }) => name) ?? takeShortName(words, named);
  if (found || words[0]?.quoted || !LEAD_INS.includes(words[0]?.plain ?? '')) return found;
  const rest = words.slice(1);
  const later = takeName(rest, named);
  if (later) words.splice(0, words.length - rest.length);
  return later;
}

function nobodyCalled(typed: string, among: Among<Named>, scope: Scope): never {
  const code = among.kind === 'foe' ? 'unknown-foe' : 'unknown-character';
  const other = calledSo([...scope.state.characters, ...scope.foes], typed);
  if (other) notUnderstood(code, `${other.name} does not belong here: this takes the name of one ${among.kind}.`);
  const names = among.of(scope).map(({ name }) => name);
  return notUnderstood(
    code,
    `No ${among.kind === 'foe' ? 'foe' : 'one'} is called ${typed}.${didYouMean(typed, names)}`,
  );
}

function naming(among: Among<Named>): Pick<Part<unknown>, 'knows' | 'blame'> {
  return {
    knows: (scope) => (scope ? among.of(scope).map(({ name }) => name) : []),
    blame: ({ text }, scope) => nobodyCalled(text, among, scope),
  };
}

const hintOf = ({ kind }: Among<Named>): string => (kind === 'foe' ? 'Foe' : 'Name');

/** One name by itself. */
export const one = <T extends Named>(among: Among<T>): Part<T | undefined> => ({
  ...naming(among),
  form: 'bare',
  hint: hintOf(among),
  absent: () => undefined,
  read: ({ words, scope, soFar }) => (soFar ? undefined : takeName(words, among.of(scope))),
});

/** A short name could be a label's first word, unless there is no label or the command knows the word after it. */
function shortNameIsSafe([, next]: readonly Word[], parts: Parts, scope: Scope): boolean {
  const all = Object.values(parts);
  if (all.every(({ form }) => form !== 'label')) return true;
  if (!next) return false;
  const known = all.flatMap((part) => part.knows?.(scope) ?? []).flatMap((phrase) => phrase.split(' '));
  return Boolean(keywordIn(next, parts)) || [...known, 'and'].some((word) => fold(word) === fold(next.text));
}

/** One name or more. `all` stands for those that it picks out. */
export const several = <T extends Named>(among: Among<T>, all?: (named: T) => boolean): Part<T[] | undefined> => ({
  ...naming(among),
  form: 'bare',
  hint: `${hintOf(among)}…${all ? '|all' : ''}`,
  absent: () => undefined,
  read({ words, scope, soFar, parts }) {
    const named = among.of(scope);
    if (all && !words[0]?.quoted && ['all', 'everyone'].includes(words[0]?.plain ?? '') && !soFar) {
      words.shift();
      return named.filter(all);
    }
    const rest = soFar && ['and', '&'].includes(words[0]?.plain ?? '') ? words.slice(1) : [...words];
    const wholeOnly = soFar && !shortNameIsSafe(rest, parts, scope);
    const found = wholeOnly ? takePhrase(rest, named, ({ name }) => name) : takeName(rest, named);
    if (!found) return undefined;
    words.splice(0, words.length - rest.length);
    return [...new Set([...(soFar ?? []), found])];
  },
});

/** A name after a keyword: `by=Crawler`. */
export const named = <T extends Named>(among: Among<T>, ...aliases: string[]): Part<T | undefined> => ({
  form: 'value',
  hint: hintOf(among),
  aliases,
  absent: () => undefined,
  read({ words, scope, name, soFar }) {
    const typed = words[0]?.text ?? notUnderstood('missing-value', `${name} needs a name after it.`);
    const found = takeName(words, among.of(scope)) ?? nobodyCalled(typed, among, scope);
    if (soFar && soFar !== found) notUnderstood('given-twice', `${name} is given twice. Which one is meant?`);
    return found;
  },
});
