import { ANYONE } from '../parts/common.ts';
import type { Parts } from '../parts/part.ts';
import type { Command } from '../play/game.ts';
import type { AnyRules } from '../play/rules.ts';
import type { Among } from '../play/scope.ts';
import type { CharacterOf, FoeOf, TableState } from '../play/state.ts';

interface Kit<S extends TableState, R extends AnyRules> {
  command<P extends Parts>(command: Command<S, R, P>): Command<S, R, P>;
  characters: Among<CharacterOf<S>>;
  foes: Among<FoeOf<S>>;
  anyone: Among<CharacterOf<S> | FoeOf<S>>;
}

/** What a game declares its commands with, typed to its own state. */
export const kitFor = <S extends TableState, R extends AnyRules>(): Kit<S, R> => ({
  command: (command) => command,
  characters: { kind: 'character', of: ({ state }) => state.characters },
  foes: { kind: 'foe', of: ({ foes }) => foes },
  anyone: ANYONE,
});

/** For the commands that every game shares. */
export const { command, characters, foes, anyone } = kitFor<TableState, AnyRules>();
