import type { Scope } from '../play/scope.ts';
import type { Word } from './words.ts';

/** How one part of a command is typed. `A` is what the move holds for it. */
export interface Syntax<A> {
  /** `flag` is a keyword alone, `value` a keyword and what follows it, and `bare` is known by its looks. */
  kind: 'flag' | 'value' | 'bare' | 'label' | 'in-label';
  /** Other keywords for it. */
  aliases?: readonly string[];
  /** What stands for its value in `help`: "N", "Name…". */
  hint?: string;
  /** It takes bare numbers, a new name, a list of names, `name=value` pairs, the blame for unknown words, or every word. */
  takes?: 'number' | 'name' | 'names' | 'pairs' | 'unknown' | 'everything';
  /** An `in-label` part that takes a label only when it understands all of it. */
  readsWholeLabel?: boolean;
  /** What follows its keyword, where that is a number or a list of them. */
  value?: 'number' | 'numbers';
  /** A `bare` part gives undefined, and takes no word, if the next one is not for it. */
  read(reading: Reading<A>): A | undefined;
  /** The words that a `bare` part knows, for completion and for spotting a typo. */
  knows?(scope: Scope | undefined): readonly string[];
  /** Refuses a word that was surely meant for this part. */
  blame?(word: Word, scope: Scope): never;
}

export interface Reading<A> {
  /** What is left of the command. A part takes its own words off the front. */
  words: Word[];
  /** The part's name, as the user should write it. */
  name: string;
  scope: Scope;
  soFar: A | undefined;
  grammar: Grammar;
}

/** One part's place in a grammar. */
export interface Term {
  key: string;
  /** The key as it is typed: `mind-defense` for `mindDefense`. */
  name: string;
  syntax: Syntax<unknown>;
  required: boolean;
}

/** A command's parts, laid out for reading it. */
export interface Grammar {
  terms: Term[];
  /** The flags and the parts with a value, by each of their spellings. */
  keywords: Map<string, Term>;
}
