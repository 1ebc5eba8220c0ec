import type { Told } from './audience.ts';
import type { Table } from './game.ts';
import { asStored } from './json.ts';
import { orRefused, type Refused } from './refusal.ts';
import type { TableState } from './state.ts';
import { Ended, LiveTurn, type Playing } from './turn.ts';

/** A move that has been played on a copy of a state, and how it ended. */
export interface Attempt {
  turn: LiveTurn;
  ending: Told[] | Ended['ending'] | Refused;
}

/** What a move came to, where that is an entry. */
export interface Result {
  told: Told[];
  state: TableState;
}

export const isRefused = (ending: Attempt['ending']): ending is Refused => 'ok' in ending;

export function attempt(table: Table, playing: Playing): Attempt {
  const turn = new LiveTurn(table, playing);
  try {
    return { turn, ending: orRefused(() => turn.run()) };
  } catch (thrown) {
    if (thrown instanceof Ended) return { turn, ending: thrown.ending };
    throw thrown;
  }
}

/** For a state with secrets taken out. The rules may find no sense in it, which only means that they need one of those. */
export function attemptOn(state: TableState, table: Table, playing: Playing): Attempt | undefined {
  try {
    return attempt({ ...table, state }, playing);
  } catch {
    return undefined;
  }
}

/** Plays a move on another state, and gives nothing where it would make no entry. */
export function replayOn(state: TableState, table: Table, playing: Playing): Result | undefined {
  const played = attemptOn(state, table, playing);
  return played && Array.isArray(played.ending)
    ? { told: played.ending, state: asStored(played.turn.state) }
    : undefined;
}
