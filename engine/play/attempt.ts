import type { Told } from './audience.ts';
import type { Table } from './game.ts';
import { copyOf } from './json.ts';
import { Ended, type How, Playing } from './playing.ts';
import { orRefused, type Refused } from './refusal.ts';
import type { TableState } from './state.ts';

/** A command that has been played on a copy of a state, and how it ended. */
export interface Attempt {
  turn: Playing;
  ending: Told[] | Ended['ending'] | Refused;
}

export const isRefused = (ending: Attempt['ending']): ending is Refused => 'ok' in ending;

export function attempt(table: Table, how: How): Attempt {
  const turn = new Playing({ ...table, state: copyOf(table.state) }, how);
  try {
    return { turn, ending: orRefused(() => turn.run()) };
  } catch (thrown) {
    if (thrown instanceof Ended) return { turn, ending: thrown.ending };
    throw thrown;
  }
}

/** For a state with secrets taken out. The rules may find no sense in it, which only means that they need one of those. */
export function attemptOn(state: TableState, table: Table, how: How): Attempt | undefined {
  try {
    return attempt({ ...table, state }, how);
  } catch {
    return undefined;
  }
}
