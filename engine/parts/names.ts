import { ALL, eachNamedSyntax, namedSyntax, nameSyntax, namesSyntax, nobodyCalled } from '../language/readers/names.ts';
import { notUnderstood } from '../play/refusal.ts';
import type { Among, Scope } from '../play/scope.ts';
import type { Character, Foe } from '../play/state.ts';
import type { Option } from '../screen/offers.ts';
import { calledSo, fold } from '../text.ts';
import { anyText, type Declared, listOf, type Part } from './part.ts';

type Someone = Character | Foe;

/** Written as a method, so that a game may take the scope of its own state. */
type Test<T> = { test(someone: T, scope: Scope): boolean }['test'];

/** Whether `Turn.id` could have made it. A name needs a letter, so it is never taken for an id. */
export const isId = (given: string): boolean => /^\d+-\d+$/.test(given);

function find<T extends Someone>(among: Among<T>, given: string, scope: Scope): T {
  const found = among.of(scope).find(({ id }) => id === given) ?? calledSo(among.of(scope), given);
  if (found) return found;
  if (!isId(given)) return nobodyCalled(given, among, scope);
  return among.kind === 'foe'
    ? notUnderstood('unknown-foe', 'That foe is not at the table.')
    : notUnderstood('unknown-character', 'That one is not at the table.');
}

export const nameOptions = (named: readonly { id: string; name: string }[]): Option[] =>
  named.map(({ id, name }) => ({ label: name, value: id }));

const WHO = { character: 'a character', foe: 'a foe', name: 'a character or a foe' };

/** One name by itself. */
export const one = <T extends Someone>(
  among: Among<T>,
  { label = 'Who', extra }: Declared = {},
): Part<T | undefined, string> => ({
  schema: anyText,
  holds: WHO[among.kind],
  resolve: (arg, scope) => find(among, arg, scope),
  keep: ({ id }) => id,
  absent: () => undefined,
  syntax: nameSyntax(among),
  picker: { kind: 'choice', options: [], label, extra },
  options: (scope) => nameOptions(among.of(scope)),
});

/** A name after a keyword: `by=Crawler`. */
export const named = <T extends Someone>(among: Among<T>, declared: Declared = {}): Part<T | undefined, string> => ({
  ...one(among, declared),
  syntax: namedSyntax(among, declared.aliases),
});

/** One name or more. `all` stands for those that pass its test, and stays `all` in the move. */
export function several<T extends Someone>(
  among: Among<T>,
  { all, label = 'Who', extra }: Declared & { all?: Test<NoInfer<T>> } = {},
): Part<T[] | undefined, string[]> {
  const isAll = (arg: string): boolean => all !== undefined && fold(arg) === ALL;
  const meant = (arg: string, scope: Scope): T[] =>
    isAll(arg) ? among.of(scope).filter((someone) => all?.(someone, scope)) : [find(among, arg, scope)];
  return {
    schema: listOf(anyText),
    holds: `a list, each ${WHO[among.kind]}${all ? ', or `all`' : ''}`,
    resolve: (args, scope) => (args.length ? [...new Set(args.flatMap((arg) => meant(arg, scope)))] : undefined),
    keep: (found, args) => (args.length === 1 && args.every(isAll) ? [ALL] : found.map(({ id }) => id)),
    absent: () => undefined,
    syntax: namesSyntax(among, all !== undefined),
    picker: { kind: 'choice', options: [], several: true, label, extra },
    options: (scope) => nameOptions(among.of(scope)),
  };
}

/** Names that each follow the keyword: `ally=Ben ally=Cleo`. */
export const eachNamed = <T extends Someone>(
  among: Among<T>,
  declared: Declared = {},
): Part<T[] | undefined, string[]> => ({
  ...several(among, declared),
  syntax: eachNamedSyntax(among, declared.aliases),
});

/** The option that picks everyone, for a part of `several` that has an `all`. */
export const ALL_OPTION: Option = { label: 'All', value: ALL, alone: true };
