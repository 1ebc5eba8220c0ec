import { dequal } from 'dequal';
import { notUnderstood } from '../../play/refusal.ts';
import { didYouMean, fold, listed } from '../../text.ts';
import type { Reading, Syntax } from '../syntax.ts';

/** A keyword with a value, which may be given once, or again with the same value. */
export const valued = <A>(
  hint: string,
  aliases: readonly string[] | undefined,
  take: (reading: Reading<A>) => A,
): Syntax<A> => ({
  kind: 'value',
  hint,
  aliases,
  read(reading) {
    const value = take(reading);
    if (reading.soFar !== undefined && !dequal(reading.soFar, value)) {
      notUnderstood('given-twice', `${reading.name} is given twice. Which one is meant?`);
    }
    return value;
  },
});

/** `mental` */
export const flagSyntax = (aliases?: readonly string[]): Syntax<boolean> => ({
  kind: 'flag',
  aliases,
  read: () => true,
});

/** `boon boon` */
export const countedSyntax = (aliases?: readonly string[]): Syntax<number> => ({
  kind: 'flag',
  hint: '…',
  aliases,
  read: ({ soFar = 0 }) => soFar + 1,
});

export function optionCalled<T extends string>(options: readonly T[], typed: string, name: string): T {
  return (
    options.find((option) => fold(option) === fold(typed)) ??
    notUnderstood('bad-choice', `${name} is one of ${listed(options, 'or')}.${didYouMean(typed, options)}`)
  );
}

/** `status=ok` */
export const oneOfSyntax = (options: readonly string[], aliases?: readonly string[]): Syntax<string> =>
  valued(options.join('|'), aliases, ({ words, name }) => optionCalled(options, words.shift()?.text ?? '', name));

const YES_OR_NO = ['yes', 'no', 'true', 'false'];

/** `fearless=yes` */
export const yesNoSyntax = (aliases?: readonly string[]): Syntax<boolean> =>
  valued('yes|no', aliases, ({ words, name }) =>
    ['yes', 'true'].includes(optionCalled(YES_OR_NO, words.shift()?.text ?? '', name)),
  );

/** `prompt=12-1` */
export const idSyntax = (): Syntax<string> =>
  valued(
    'ID',
    [],
    ({ words, name }) => words.shift()?.plain ?? notUnderstood('missing-value', `${name} needs a value.`),
  );
