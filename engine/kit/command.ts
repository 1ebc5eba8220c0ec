import { ANYONE, type CommonParts } from '../parts/common.ts';
import type { Parts } from '../parts/part.ts';
import type { Command } from '../play/game.ts';
import type { AnyRules } from '../play/rules.ts';
import type { Among } from '../play/scope.ts';
import type { CharacterOf, FoeOf, TableState } from '../play/state.ts';

/** Every command takes `as`, `prompt`, `dice` and `secret`, so none may give a part of its own one of those names. */
type OwnParts = Parts & { [Key in keyof CommonParts]?: 'Every command has this part. Choose another name.' };

interface Kit<S extends TableState, R extends AnyRules> {
  /** `parts` may be left out of a command that has none. */
  command<P extends OwnParts = Record<never, never>>(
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
