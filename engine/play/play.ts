import { sameDice } from '../dice/again.ts';
import type { Random } from '../dice/random.ts';
import type { Preview } from '../screen/odds.ts';
import { endingAsKnown, endingFor } from '../secrets/answers.ts';
import { withSecretsHeld } from '../secrets/holding.ts';
import { disclosedBy } from '../secrets/owners.ts';
import { attempt, isRefused } from './attempt.ts';
import type { Caller, Told } from './audience.ts';
import type { Aside, Table } from './game.ts';
import { keeping } from './json.ts';
import type { How } from './playing.ts';
import type { Refused } from './refusal.ts';
import type { TableState } from './state.ts';

interface Sent {
  text: string;
  caller: Caller;
}

type Played<S extends TableState = TableState> = { ok: true } & (
  | { kind: 'entry'; told: Told[]; state: S; changed: boolean }
  | Aside
);

/** Plays one command. `seq` is what its entry would get. The table is left as it was. */
export function play<S extends TableState>(
  table: Table & { state: S },
  sent: Sent & { seq: number; random: Random },
): Played<S> | Refused {
  const dice = sameDice(sent.random);
  const how = (): How => ({ ...sent, random: dice() });
  const truth = attempt(table, how());
  const ending = endingFor(table, sent, truth, endingAsKnown(table, how(), truth));
  if ('odds' in ending) throw new Error('Only a preview ends in odds.');
  if (!Array.isArray(ending)) return isRefused(ending) ? ending : { ok: true, ...ending };
  // Copied again, so that no two parts of it are one object, as they would not be once read back.
  const state = keeping(table.state, withSecretsHeld(table, truth.turn, ending, how) as S);
  const happened = disclosedBy(table, state);
  // The table is told why a number jumps.
  const disclosure: Told[] = happened ? [{ beat: { kind: 'note', text: `What ${happened} is now known.` } }] : [];
  return { ok: true, kind: 'entry', told: [...ending, ...disclosure], state, changed: state !== table.state };
}

/** The odds of a command, or its refusal. It is played as far as its first die, at the table as its sender knows it. */
export function preview(table: Table, sent: Sent): Preview | Refused {
  const how = { ...sent, seq: 0, random: (): number => 1, previewing: true };
  const truth = attempt(table, how);
  const asKnown = endingAsKnown(table, how, truth);
  if (!isRefused(asKnown)) return { ok: true, odds: [], ...('odds' in asKnown ? asKnown : {}) };
  const ending = endingFor(table, how, truth, asKnown);
  return isRefused(ending) ? ending : { ok: true, odds: [] };
}
