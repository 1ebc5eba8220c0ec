import { ANYONE } from '../parts/common.ts';
import type { Parts } from '../parts/part.ts';
import type { Command } from '../play/game.ts';
import type { AnyRules } from '../play/rules.ts';
import type { Among } from '../play/scope.ts';
import type { CharacterOf, FoeOf, TableState } from '../play/state.ts';

interface Kit<S extends TableState, R extends AnyRules> {
  /** `parts` may be left out of a command that has none. */
  command<P extends Parts = Record<never, never>>(
    command: Omit<Command<S, R, P>, 'parts'> & { parts?: P },
  ): Command<S, R, P>;
  characters: Among<CharacterOf<S>>;
  foes: Among<FoeOf<S>>;
  anyone: Among<CharacterOf<S> | FoeOf<S>>;
}

/** What a game declares its commands with, typed to its own state. */
export const kitFor = <S extends TableState, R extends AnyRules>(): Kit<S, R> => ({
  command: <P extends Parts>(command: Omit<Command<S, R, P>, 'parts'>) => ({ parts: {} as P, ...command }),
  characters: { kind: 'character', of: ({ state }) => state.characters },
  foes: { kind: 'foe', of: ({ foes }) => foes },
  anyone: ANYONE,
});

/** For the commands that every game shares. */
export const { command, characters, foes, anyone } = kitFor<TableState, AnyRules>();
