import { dequal } from 'dequal';
import { type Amended, playAgain, type Replayed } from '../../../engine/amending/again.ts';
import { type Caller, EVERYONE, hidesSecrets } from '../../../engine/play/audience.ts';
import type { Table } from '../../../engine/play/game.ts';
import type { TableState } from '../../../engine/play/state.ts';
import { knownTo } from '../../../engine/secrets/known.ts';
import type { Work } from '../../slices.ts';
import { isOnlyWriting, withWritingOf } from '../writing.ts';
import { inTheWay, type Playable, type Stretch } from './stretch.ts';

/** An entry that has been played again on the state `before`. */
export interface PlayedAgain {
  playable: Playable;
  before: TableState;
  result: Replayed;
}

/** The table just before the entry to amend, and how each entry from there on comes out as it stands. */
export interface Standing {
  table: Table;
  later: PlayedAgain[];
}

/** Under Hide secrets the reason is withheld, since it could give a secret away. */
export const reasonFor = (viewer: Caller, state: TableState, reason: string): string =>
  hidesSecrets(viewer) && knownTo(state, EVERYONE) !== state ? 'The reason is hidden with the secrets.' : reason;

const CHANGED_SINCE = 'It does not come out as it did then, as happens when Doomcast has been updated since';

/** Plays the stretch as it stands. Unless that gives the present state, an amendment would lose something. */
export function* playAsItStands(
  table: Table,
  { start, entries, target, targetCounts }: Stretch,
  viewer: Caller,
): Work<Standing> {
  const later: PlayedAgain[] = [];
  let [state, beforeTarget] = [start, start];
  for (const playable of entries) {
    const before = withWritingOf(playable.sheets, state);
    if (playable === target) beforeTarget = before;
    if (playable === target && !targetCounts) continue;
    const result = playAgain({ ...table, state: before }, playable, before);
    if (!result.ok) throw inTheWay(playable.entry, CHANGED_SINCE, viewer);
    if (playable.seq > target.seq) later.push({ playable, before, result });
    state = result.state;
    yield;
  }
  if (isOnlyWriting(state, table.state)) return { table: { ...table, state: beforeTarget }, later };
  const textOf = ({ told }: Pick<Replayed, 'told'>): string[] => told.map(({ beat }) => beat.text);
  const odd = later.find(({ playable, result }) => !dequal(textOf(playable.entry), textOf(result)));
  throw inTheWay((odd?.playable ?? target).entry, CHANGED_SINCE, viewer);
}

/** Plays the later entries on what the amended entry leaves or, if that is taken back, on the table before it. */
export function* playLater(
  { table, later }: Standing,
  amended: Amended | undefined,
  viewer: Caller,
): Work<PlayedAgain[]> {
  let { state } = amended ?? table;
  const faces = amended?.fresh.map(({ value }) => value) ?? [];
  // The GM is told the new die, so that they can enter it once the way is clear, and need not roll until one passes.
  const rolled = faces.length && !amended?.move.args.dice ? ` The new dice showed ${faces.join(', ')}.` : '';
  const replayed: PlayedAgain[] = [];
  for (const { playable, before: was, result: first } of later) {
    const before = withWritingOf(playable.sheets, state);
    const result = playAgain({ ...table, state: before }, playable, was);
    if (!result.ok) throw inTheWay(playable.entry, reasonFor(viewer, before, result.error.message) + rolled, viewer);
    if (!dequal(result.answered, first.answered))
      throw inTheWay(playable.entry, `It would no longer answer what it answered then.${rolled}`, viewer);
    state = result.state;
    replayed.push({ playable, before, result });
    yield;
  }
  return replayed;
}
