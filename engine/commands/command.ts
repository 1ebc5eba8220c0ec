import type { AnyRules } from '../rules.ts';
import type { CharacterOf, FoeOf, TableState } from '../state.ts';
import type { Turn } from '../turn.ts';
import type { Among } from './params/names.ts';
import type { Args, Params } from './params/param.ts';

export interface Command<S extends TableState = TableState, R extends AnyRules = AnyRules, P extends Params = Params> {
  name: string;
  aliases?: string[];
  /** One line for `help` and the manual. */
  about: string;
  who: 'gm' | 'anyone';
  /** In chat the GM may send it without `!gm`: it rolls, asks, harms, heals, gives Doom, undoes or redoes. */
  bareInChat?: true;
  /** Beside `as`, `prompt`, `dice` and `secret`, which every command takes. Bare ones are tried in this order. */
  params: P;
  run(turn: Turn<S, R>, args: Args<P>): void;
}

interface Kit<S extends TableState, R extends AnyRules> {
  command<P extends Params>(command: Command<S, R, P>): Command<S, R>;
  characters: Among<CharacterOf<S>>;
  foes: Among<FoeOf<S>>;
  anyone: Among<CharacterOf<S> | FoeOf<S>>;
}

/** What a game declares its commands with, typed to its own state. */
export const kitFor = <S extends TableState, R extends AnyRules>(): Kit<S, R> => ({
  command: (command) => command,
  characters: { kind: 'character', of: ({ state }) => state.characters },
  foes: { kind: 'foe', of: ({ foes }) => foes },
  anyone: { kind: 'name', of: ({ state, foes }) => [...state.characters, ...foes] },
});

/** For the commands that every game shares. */
export const { command, characters, foes, anyone } = kitFor<TableState, AnyRules>();
