import type { Caller, Told } from './audience.ts';
import type { Random } from './dice/random.ts';
import type { Sitting } from './game.ts';
import { copyOf, keeping } from './json.ts';
import { Ended, Playing } from './playing.ts';
import { orRefused, type Refused } from './refusal.ts';
import type { Preview } from './screen/odds.ts';
import type { TableState } from './state.ts';
import type { Aside } from './turn.ts';

interface Sent {
  text: string;
  caller: Caller;
}

type Played<S extends TableState = TableState> = { ok: true } & (
  | { kind: 'entry'; told: Told[]; state: S; changed: boolean }
  | Aside
);

function untilEnded<T>(work: () => T): T | Ended['ending'] | Refused {
  try {
    return orRefused(work);
  } catch (thrown) {
    if (thrown instanceof Ended) return thrown.ending;
    throw thrown;
  }
}

/** Plays one command. `seq` is what its entry would get. The sitting is left as it was. */
export function play<S extends TableState>(
  sitting: Sitting & { state: S },
  sent: Sent & { seq: number; random: Random },
): Played<S> | Refused {
  const state: S = copyOf(sitting.state);
  const result = untilEnded(() => new Playing({ ...sitting, state }, { ...sent, previewing: false }).run());
  if (Array.isArray(result)) {
    // Copied again, so that no two parts of it are one object, as they would not be once read back.
    const after = keeping(sitting.state, state);
    return { ok: true, kind: 'entry', told: result, state: after, changed: after !== sitting.state };
  }
  if ('odds' in result) throw new Error('Only a preview ends in odds.');
  return 'ok' in result ? result : { ok: true, ...result };
}

/** The odds of a command, or its refusal. It is played as far as its first die. */
export function preview(sitting: Sitting, sent: Sent): Preview | Refused {
  const state = copyOf(sitting.state);
  const how = { ...sent, seq: 0, random: (): number => 1, previewing: true };
  const result = untilEnded(() => new Playing({ ...sitting, state }, how).run());
  if ('ok' in result) return result;
  return { ok: true, odds: [], ...('odds' in result ? result : {}) };
}
