import { dequal } from 'dequal';
import type { Draw } from '../dice/random.ts';
import { sameDice } from '../dice/same-dice.ts';
import type { Move } from '../screen/move.ts';
import type { Preview } from '../screen/odds.ts';
import { endingAsKnown, endingFor } from '../secrets/answers.ts';
import { withSecretsHeld } from '../secrets/holding.ts';
import { disclosedBy } from '../secrets/owners.ts';
import { attempt, isRefused } from './attempt.ts';
import type { Told } from './audience.ts';
import type { NoEntry, Table } from './game.ts';
import type { Refused } from './refusal.ts';
import type { TableState } from './state.ts';
import type { Playing, Sent } from './turn.ts';

/** `move` and `draws` are as the entry keeps them. */
export type Played<S extends TableState = TableState> = { ok: true; move: Move; draws: Draw[] } & (
  | { kind: 'entry'; told: Told[]; state: S; changed: boolean; answered: string[] }
  | NoEntry
);

/** Plays one move. `seq` is what its entry would get. The table is left as it was. */
export function play<S extends TableState>(
  table: Table & { state: S },
  sent: Omit<Playing, 'previewing'>,
): Played<S> | Refused {
  const dice = sameDice(sent.random);
  const playing = (): Playing => ({ ...sent, random: dice() });
  const truth = attempt(table, playing());
  const ending = endingFor(table, sent, truth, endingAsKnown(table, playing(), truth));
  if ('odds' in ending) throw new Error('Only a preview ends in odds.');
  if (isRefused(ending)) return ending;
  const played = { ok: true, move: truth.turn.move, draws: truth.turn.draws } as const;
  if (!Array.isArray(ending)) return { ...played, ...ending };
  const state = withSecretsHeld(table, truth.turn, ending, playing) as S;
  const happened = disclosedBy(table, state);
  // The table is told why a number jumps.
  const text = `Something that ${happened} is now known.`;
  const disclosure: Told[] = happened ? [{ beat: { kind: 'note', text } }] : [];
  const changed = !dequal(state, table.state);
  return { ...played, kind: 'entry', told: [...ending, ...disclosure], state, changed, answered: truth.turn.answered };
}

/** The odds of a move, or its refusal. It is played as far as its first die, at the table as its sender knows it. */
export function preview(table: Table, sent: Sent): Preview | Refused {
  const playing = { ...sent, seq: 0, random: (): number => 1, previewing: true };
  const truth = attempt(table, playing);
  const asKnown = endingAsKnown(table, playing, truth);
  if (!isRefused(asKnown)) return { ok: true, odds: [], ...('odds' in asKnown ? asKnown : {}) };
  const ending = endingFor(table, playing, truth, asKnown);
  return isRefused(ending) ? ending : { ok: true, odds: [] };
}
