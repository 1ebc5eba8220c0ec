import type { Recorded } from '../../../engine/amending/again.ts';
import { type Caller, tell } from '../../../engine/play/audience.ts';
import type { TableState } from '../../../engine/play/state.ts';
import { sentence } from '../../../engine/text.ts';
import { Problem } from '../../problem.ts';
import type { StoredEntry } from '../../store/records/entry.ts';
import { UNDO_DEPTH } from '../../store/records/history.ts';
import type { Campaign } from '../campaign.ts';
import { corrected, correctionsIn, undoneAmong } from '../standing.ts';

/** Rolls that change nothing are no steps of undo, so their number needs a limit of its own. */
const MOST_SINCE = 300;

/** An entry as it stands, ready to be played again. */
export interface Playable extends Recorded {
  entry: StoredEntry;
  /** A kept state that has the sheets as they were written at the time. */
  sheets: TableState;
}

/** The entries that lead from a kept state to the present one, with the entry to amend among them. */
export interface Stretch {
  start: TableState;
  entries: Playable[];
  target: Playable;
  /** False if it was played on a table that undo or redo has since left, and so is no part of the present one. */
  targetCounts: boolean;
}

export function inTheWay({ seq, told }: StoredEntry, why: string, viewer: Caller): Problem {
  const message = `Nothing was changed, since entry ${seq} is in the way: “${tell(told, viewer).summary}” ${sentence(why)}`;
  return new Problem(409, 'entry-in-the-way', message);
}

/** A marker or a whisper plays no part in the game. So it can be amended at any time, and no amendment plays it again. */
export const isAside = (entry: StoredEntry | undefined): boolean =>
  ['marker', 'whisper'].includes(entry?.move?.name ?? '');

const cannot = (why: string): Problem => new Problem(409, 'cannot-amend', why);

const tooOld = (seq: number): Problem =>
  cannot(
    `Entry ${seq} is too far back. Doomcast can go back ${UNDO_DEPTH} changes, and at most ${MOST_SINCE} entries.`,
  );

/** An amendment stands for the entry that it amended. */
export function seqMeant({ log }: Campaign, seq: number): number {
  const entry = log.at(seq);
  if (!entry) throw new Problem(404, 'no-entry', `There is no entry ${seq} in this campaign's log.`);
  return entry.amendment && !entry.amendment.undone ? entry.amendment.seq : seq;
}

/** The kept states lack earlier amendments, so the stretch starts at the first entry that any of those has changed. */
function firstToPlay({ log }: Campaign, seq: number): number {
  let first = seq;
  for (const amendment of log.withMoment('amendment').reverse()) {
    if (amendment.seq < first) break;
    const amended = log.at(log.at(amendment.seq)?.amendment?.seq ?? 0);
    if (amended && !isAside(amended)) first = Math.min(first, amended.seq);
  }
  return first;
}

/** Whether an entry before this one has been undone or redone since, for good. */
function wasLeftBehind({ seq }: StoredEntry, lines: StoredEntry[]): boolean {
  const moved = new Set<number>();
  for (const line of lines) {
    const taken = line.undoes ?? line.redoes;
    if (taken && taken < seq && line.seq > seq && !moved.delete(taken)) moved.add(taken);
  }
  return moved.size > 0;
}

function stretchOfAside({ log, table: { state } }: Campaign, stored: StoredEntry): Stretch {
  const entry = corrected(stored, correctionsIn(log, stored.seq));
  if (!entry?.move || !entry.sender) throw cannot(`Entry ${stored.seq} has been undone.`);
  const target = { seq: entry.seq, move: entry.move, caller: entry.sender, draws: [], entry, sheets: state };
  return { start: state, entries: [target], target, targetCounts: false };
}

export function stretchFor(campaign: Campaign, seq: number, viewer: Caller): Stretch {
  const { log, history } = campaign;
  const stored = log.at(seq);
  if (stored && isAside(stored)) return stretchOfAside(campaign, stored);
  const first = firstToPlay(campaign, seq);
  const steps = history.list().filter(({ step }) => step <= campaign.step);
  if (campaign.seq - first > MOST_SINCE || !steps.some((kept) => kept.seq < first)) throw tooOld(seq);

  const lines = log.range(first, campaign.seq);
  const [undone, corrections] = [undoneAmong(lines), correctionsIn(log, first)];
  const standing = lines
    .filter((line) => !line.undoes && !line.redoes && !line.amendment && !undone.has(line.seq) && !isAside(line))
    .flatMap((line) => corrected(line, corrections) ?? []);
  const target = standing.find((entry) => entry.seq === seq);
  if (undone.has(seq) || corrections.get(seq) === null) throw cannot(`Entry ${seq} has been undone.`);
  if (!target) throw cannot(`Entry ${seq} only takes another back, or puts it back. Use Undo or Redo for that.`);

  const hasChanged = (entry: StoredEntry): boolean =>
    corrections.has(entry.seq) || steps.some((kept) => kept.seq === entry.seq);
  const isWriting = (entry: StoredEntry): boolean => entry.move?.name === 'sheet' && !hasChanged(entry);
  const counts = (entry: StoredEntry): boolean =>
    hasChanged(entry) || !(isWriting(entry) || wasLeftBehind(entry, lines));
  if (isWriting(target)) throw cannot('What is written on a sheet is kept apart from the log. Change it on the sheet.');

  const states = new Map<number, TableState>();
  const stateBefore = (next: number): TableState => {
    const { step = 0 } = steps.findLast((kept) => kept.seq < next) ?? {};
    const state = states.get(step) ?? campaign.stateAt(step);
    states.set(step, state);
    return state;
  };
  const playable = (entry: StoredEntry): Playable => {
    const { move, sender, draws, rules = campaign.rulesDigest } = entry;
    if (!move || !sender || !draws) throw inTheWay(entry, 'An earlier Doomcast stored it, without its move', viewer);
    if (rules !== campaign.rulesDigest)
      throw inTheWay(entry, 'The Rules tab has been changed since it was played', viewer);
    return { seq: entry.seq, move, caller: sender, draws, entry, sheets: stateBefore(entry.seq) };
  };
  const playedTarget = playable(target);
  const entries = standing.flatMap((entry) => (entry === target ? playedTarget : counts(entry) ? playable(entry) : []));
  return { start: stateBefore(first), entries, target: playedTarget, targetCounts: counts(target) };
}
