import type { Caller } from './audience.ts';
import type { AnyRules } from './rules.ts';
import type { CharacterOf, FoeOf, TableState } from './state.ts';

/** What the names and other words of a command may refer to. */
export interface Scope<S extends TableState = TableState, R extends AnyRules = AnyRules> {
  state: S;
  rules: R;
  /** The foes that the sender knows of. */
  foes: FoeOf<S>[];
  /** Whom the command is for. Specialties, weapons and the like are theirs. */
  acting: CharacterOf<S> | FoeOf<S> | undefined;
}

/** Written as a method, so that a game may take the scope of its own state. */
export type InScope<T> = { of(scope: Scope): T }['of'];

/** Whom a name may refer to. */
export interface Among<T extends { id: string; name: string }> {
  kind: 'character' | 'foe' | 'name';
  of(scope: Scope): readonly T[];
}

export function scopeOf({ state, rules }: Pick<Scope, 'state' | 'rules'>, caller: Caller): Scope {
  const seesHidden = caller.role === 'gm' && !caller.chat;
  return { state, rules, foes: state.foes.filter((foe) => seesHidden || foe.seen !== 'hidden'), acting: undefined };
}
