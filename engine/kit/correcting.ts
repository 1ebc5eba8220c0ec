import { dequal } from 'dequal';
import { LIMITS } from '../limits.ts';
import { ANYONE } from '../parts/common.ts';
import { one } from '../parts/names.ts';
import { type Args, type Parts, required } from '../parts/part.ts';
import { text } from '../parts/texts.ts';
import { rename } from '../play/cast.ts';
import type { Command, Turn } from '../play/game.ts';
import { notUnderstood } from '../play/refusal.ts';
import type { AnyRules } from '../play/rules.ts';
import type { CharacterOf, FoeOf, TableState } from '../play/state.ts';
import { hyphenated, quoted, sentence } from '../text.ts';

// What every game's `set` has in common.

/** The parts that were given, with their values. */
type Given = [key: string, value: unknown][];

/** Refuses a foe's part that is given for a character, or the reverse. */
export function refuseStray(
  { name }: { name: string },
  given: Given,
  isStray: (key: string) => boolean,
  advice = '',
): void {
  const stray = given.find(([key]) => isStray(key));
  if (stray) notUnderstood('unknown-part', `${name} has no ${hyphenated(stray[0])}. ${advice}`.trim());
}

/** The facts that hold after a correction and did not before it. A form may repeat the others, so only these are logged. */
export function newFacts<T>(before: T, after: T, factsOf: (someone: T) => string[]): string[] {
  const old = factsOf(before);
  return factsOf(after).filter((fact) => !old.includes(fact));
}

export const nothingChanges = (name: string): string => sentence(`Nothing changes for ${name}`);

const SET_PARTS = { who: required(one(ANYONE), 'Set whose numbers?'), name: text(LIMITS.nameLength) };

/** One use of `set`. */
export interface Correction<S extends TableState> {
  who: CharacterOf<S> | FoeOf<S>;
  /** What they were called before it. */
  name: string;
  given: Given;
}

interface DeclaredSet<S extends TableState, R extends AnyRules, P extends Parts> {
  about: string;
  /** A part to suggest when none is given: "hp=3". */
  example: string;
  /** The game's own parts, which come after `who` and `name`. */
  parts: P;
  /** Changes the numbers and records that. The renaming is done by then. */
  run(turn: Turn<S, R>, args: Args<P>, correction: Correction<S>): void;
}

/** Makes a game's `set`, which also renames, and refuses to set nothing. */
export const setCommand = <S extends TableState, R extends AnyRules, P extends Parts>({
  about,
  example,
  parts,
  run,
}: DeclaredSet<S, R, P>): Command<S, R, typeof SET_PARTS & P> => ({
  name: 'set',
  about,
  who: 'gm',
  parts: { ...SET_PARTS, ...parts },
  run(turn, args) {
    const { who, name: newName } = args as Args<typeof SET_PARTS>;
    const { name } = who;
    const settable: Parts = { name: SET_PARTS.name, ...parts };
    const given = Object.entries(args).filter(
      ([key, value]) => settable[key] && !dequal(value, settable[key].absent()),
    );
    if (!given.length)
      notUnderstood('missing-part', 'Nothing was changed.', `Write it like: set ${quoted(name)} ${example}`);
    if (newName !== undefined) rename(turn.state, who, newName);
    run(turn, args as Args<P>, { who, name, given });
  },
});
