import { notUnderstood } from '../../play/refusal.ts';
import type { Among, Scope } from '../../play/scope.ts';
import { calledSo, didYouMean, fold, hasWord, namesOf, sentence } from '../../text.ts';
import { hasLabel, keywordIn } from '../grammar.ts';
import type { Grammar, Reading, Syntax } from '../syntax.ts';
import { isOneOf, type Word } from '../words.ts';
import { valued } from './keywords.ts';
import { type Choice, takePhrase } from './phrases.ts';

/** "Usher" is enough for Madeline Usher, unless there are two. */
function takeShortName<T extends Choice>(words: Word[], named: readonly T[]): T | undefined {
  const [first] = words;
  const typed = first && first.followedBy !== '=' ? fold(first.text) : '';
  if (typed.length < 3 || typed === 'the' || typed === 'and') return undefined;
  const fits = named.filter(({ name }) => hasWord(name, first?.text ?? ''));
  if (fits.length > 1) notUnderstood('ambiguous-name', `Which ${first?.text}: ${namesOf(fits, 'or')}?`);
  if (fits.length) words.shift();
  return fits[0];
}

const LEAD_INS = ['the', 'against', 'at'];

export function takeName<T extends Choice>(words: Word[], named: readonly T[]): T | undefined {
  const found = takePhrase(words, named, ({ name }) => name) ?? takeShortName(words, named);
  if (found || words[0]?.quoted || !LEAD_INS.includes(words[0]?.plain ?? '')) return found;
  const rest = words.slice(1);
  const later = takeName(rest, named);
  if (later) words.splice(0, words.length - rest.length);
  return later;
}

export function nobodyCalled(typed: string, among: Among<Choice>, scope: Scope): never {
  const code = among.kind === 'foe' ? 'unknown-foe' : 'unknown-character';
  const other = calledSo([...scope.state.characters, ...scope.foes], typed);
  if (other) notUnderstood(code, `${other.name} does not belong here: this takes the name of one ${among.kind}.`);
  const names = among.of(scope).map(({ name }) => name);
  return notUnderstood(
    code,
    sentence(`No ${among.kind === 'foe' ? 'foe' : 'one'} is called ${typed}`) + didYouMean(typed, names),
  );
}

const hintOf = ({ kind }: Among<Choice>): string => (kind === 'foe' ? 'Foe' : 'Name');

const knowing = (among: Among<Choice>): Omit<Syntax<unknown>, 'read'> => ({
  kind: 'bare',
  hint: hintOf(among),
  knows: (scope) => (scope ? among.of(scope).map(({ name }) => name) : []),
  blame: ({ text }, scope) => nobodyCalled(text, among, scope),
});

/** One name by itself. */
export const nameSyntax = (among: Among<Choice>): Syntax<string> => ({
  ...knowing(among),
  read: ({ words, scope, soFar }) => (soFar ? undefined : takeName(words, among.of(scope))?.id),
});

/** A short name could be a label's first word, unless there is no label or the command knows the word after it. */
function shortNameIsSafe([, next]: readonly Word[], grammar: Grammar, scope: Scope): boolean {
  if (!hasLabel(grammar)) return true;
  if (!next) return false;
  const known = grammar.terms.flatMap(({ syntax }) => syntax.knows?.(scope) ?? []).flatMap((name) => name.split(' '));
  return Boolean(keywordIn(next, grammar)) || [...known, 'and'].some((word) => fold(word) === fold(next.text));
}

export const ALL = 'all';

/** One name or more. With `takesAll`, the word `all` may stand first. */
export const namesSyntax = (among: Among<Choice>, takesAll: boolean): Syntax<string[]> => ({
  ...knowing(among),
  hint: `${hintOf(among)}…${takesAll ? '|all' : ''}`,
  takes: 'names',
  read({ words, scope, soFar, grammar }) {
    const named = among.of(scope);
    if (takesAll && !soFar && isOneOf(words[0], [ALL, 'everyone'])) {
      words.shift();
      return [ALL];
    }
    const rest = soFar && isOneOf(words[0], ['and', '&']) ? words.slice(1) : [...words];
    const wholeOnly = soFar && !shortNameIsSafe(rest, grammar, scope);
    const found = wholeOnly ? takePhrase(rest, named, ({ name }) => name) : takeName(rest, named);
    if (!found) return undefined;
    words.splice(0, words.length - rest.length);
    return [...(soFar ?? []), found.id];
  },
});

function nameAfterKeyword(among: Among<Choice>, { words, scope, name }: Reading<unknown>): string {
  const typed = words[0]?.text ?? notUnderstood('missing-value', `${name} needs a name after it.`);
  return (takeName(words, among.of(scope)) ?? nobodyCalled(typed, among, scope)).id;
}

/** `by=Crawler` */
export const namedSyntax = (among: Among<Choice>, aliases?: readonly string[]): Syntax<string> =>
  valued(hintOf(among), aliases, (reading) => nameAfterKeyword(among, reading));

/** `ally=Ben ally=Cleo` */
export const eachNamedSyntax = (among: Among<Choice>, aliases?: readonly string[]): Syntax<string[]> => ({
  kind: 'value',
  hint: `${hintOf(among)}…`,
  aliases,
  read: (reading) => [...(reading.soFar ?? []), nameAfterKeyword(among, reading)],
});
