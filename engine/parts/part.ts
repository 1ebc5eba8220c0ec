import type { Word } from '../language/words.ts';
import { notUnderstood } from '../play/refusal.ts';
import type { AnyRules } from '../play/rules.ts';
import type { Character, Foe, TableState } from '../play/state.ts';

/** What names and other words may refer to. */
export interface Scope {
  state: TableState;
  rules: AnyRules;
  /** The foes that the sender knows of. */
  foes: Foe[];
  /** Whom the command is for, as far as can be told before it is read. */
  acting: Character | Foe | undefined;
}

export interface Reading<T> {
  /** What is left of the command. A part takes its own words off the front. */
  words: Word[];
  /** The part's name, as the user should write it. */
  name: string;
  scope: Scope;
  soFar: T | undefined;
  /** Every part of this command. */
  parts: Parts;
}

/** A labelled part of a command. Reading, checking, `help` and completion all come from it. */
export interface Part<T> {
  /** `flag` is a keyword alone; `value` a keyword and what follows; `bare` is known by its looks. */
  form: 'flag' | 'value' | 'bare' | 'label';
  /** Other keywords for it. */
  aliases?: readonly string[];
  /** What stands for its value in `help`: "N", "Name…". */
  hint?: string;
  required?: boolean;
  /** It takes bare numbers, a new name, or unknown `name=value` parts: other parts leave those to it. */
  takes?: 'number' | 'name' | 'pairs';
  /** A `bare` one returns undefined, and takes nothing, if the next word is not for it. */
  read(reading: Reading<T>): T | undefined;
  /** Its value when it was not given. */
  absent(name: string): T;
  /** The words that a `bare` one knows, for completion and for spotting a slip. */
  knows?(scope: Scope | undefined): readonly string[];
  /** Refuses a word that was surely meant for it. */
  blame?(word: Word, scope: Scope): never;
}

export type Parts = Record<string, Part<unknown>>;
export type Args<P extends Parts> = { [Name in keyof P]: ReturnType<P[Name]['absent']> };

/** The same part, refused with `message` when it is left out. */
export function required<T>(part: Part<T | undefined>, message: string): Part<T> {
  return { ...part, required: true, absent: () => notUnderstood('missing-part', message) };
}

export const takesAny = (parts: Parts, what: Part<unknown>['takes']): boolean =>
  Object.values(parts).some(({ takes }) => takes === what);
