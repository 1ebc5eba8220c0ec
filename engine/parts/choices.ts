import { z } from 'zod';
import { oneOfSyntax, optionCalled } from '../language/readers/keywords.ts';
import {
  type Choice,
  inLabelSyntax,
  type LabelWording,
  type Phrases,
  type PhraseWording,
  phraseSyntax,
  phrasesSyntax,
} from '../language/readers/phrases.ts';
import { notUnderstood } from '../play/refusal.ts';
import type { InScope, Scope } from '../play/scope.ts';
import type { Option } from '../screen/offers.ts';
import { capitalised, didYouMean, fold, listed } from '../text.ts';
import { anyText, type Declared, listOf, type Part } from './part.ts';

const optionOf = ({ id, name }: Choice): Option => ({ label: capitalised(name), value: id });

/** One of some fixed words, after a keyword: `status=ok`. `labelOf` names each in a form. */
export const oneOf = <T extends string>(
  values: readonly T[],
  { aliases, labelOf = capitalised, ...field }: Declared & { labelOf?: (value: T) => string } = {},
): Part<T | undefined, string> => ({
  schema: anyText,
  holds: listed(values, 'or'),
  resolve: (arg, _scope, name) => optionCalled(values, arg, name),
  absent: () => undefined,
  syntax: oneOfSyntax(values, aliases),
  picker: { kind: 'choice', options: values.map((value) => ({ label: labelOf(value), value })), ...field },
});

/** A word, or something with a name. One with an id is kept in the move by that. */
type Listed = string | { id?: string; name: string };

/** The list is fixed, or depends on the table. */
type List<T> = readonly T[] | InScope<readonly T[]>;

interface DeclaredList extends Omit<Declared, 'aliases'>, PhraseWording {
  /** Refuses a name that is not in the list, where the usual words will not do. */
  unknown?(typed: string, scope: Scope): never;
}

const choiceOf = (each: Listed): Choice =>
  typeof each === 'string' ? { id: each, name: each } : { id: each.id ?? each.name, name: each.name };

const itemsOf = <T>(list: List<T>, scope: Scope | undefined): readonly T[] =>
  typeof list !== 'function' ? list : scope ? list(scope) : [];

function phrasesOf(hint: string, list: List<Listed>, declared: DeclaredList): Phrases {
  const choices = (scope: Scope | undefined): Choice[] => itemsOf(list, scope).map(choiceOf);
  const unknown = (typed: string, scope: Scope): never => {
    const names = choices(scope).map(({ name }) => name);
    const fault = hint.includes('|') ? `What is ${typed}?` : `There is no ${hint} called ${typed}.`;
    const help = didYouMean(typed, names) || (names.length ? ` It can be ${listed(names, 'or')}.` : '');
    return notUnderstood('unknown-word', fault + help);
  };
  return { hint, choices, unknown, ...declared };
}

/** One of a list, by itself: a skill, a specialty, an item, a room. `hint` says what it is. */
export function word<T extends Listed>(
  hint: string,
  list: List<T>,
  declared: DeclaredList = {},
): Part<T | undefined, string> {
  const phrases = phrasesOf(hint, list, declared);
  const fixed = phrases.choices(undefined);
  return {
    schema: z.union([anyText, z.int().transform(String)]),
    holds: fixed.length
      ? listed(
          fixed.map(({ id }) => id),
          'or',
        )
      : `the ${hint.toLowerCase()}'s whole name or id`,
    resolve(arg, scope) {
      // Of two with one name, the later is meant, as it is in typed text.
      const items = [...itemsOf(list, scope)].reverse();
      return (
        items.find((each) => choiceOf(each).id === arg) ??
        items.find((each) => fold(choiceOf(each).name) === fold(arg)) ??
        phrases.unknown(arg, scope)
      );
    },
    keep: (value) => choiceOf(value).id,
    absent: () => undefined,
    syntax: phraseSyntax(phrases),
    picker: { kind: 'choice', options: fixed.map(optionOf), label: declared.label, extra: declared.extra },
    options: (scope) => phrases.choices(scope).map(optionOf),
  };
}

/** Any number of a list, in their order: `with pistol and dagger`. `usage` stands for them in `help`. */
export function words<T extends Listed>(
  hint: string,
  list: List<T>,
  { usage = `${hint}…`, ...declared }: DeclaredList & { usage?: string } = {},
): Part<T[], string[]> {
  const one = word(hint, list, declared);
  return {
    ...one,
    schema: listOf(one.schema),
    holds: `a list, each ${one.holds}`,
    resolve: (args, scope, name) => args.flatMap((arg) => one.resolve(arg, scope, name) ?? []),
    keep: (values) => values.map((value) => choiceOf(value).id),
    absent: () => [],
    syntax: { ...phrasesSyntax(phrasesOf(hint, list, declared)), hint: usage },
  };
}

/** One of a list, typed where the label goes: the `fire` of `harm Tacha fire`. So no rule has to read a label. */
export const wordAsLabel = <T extends Listed>(
  hint: string,
  list: List<T>,
  declared: DeclaredList & LabelWording & { unlisted?: boolean } = {},
): Part<T | undefined, string> => ({
  ...word(hint, list, declared),
  unlisted: declared.unlisted,
  syntax: inLabelSyntax(phrasesOf(hint, list, declared)),
});
