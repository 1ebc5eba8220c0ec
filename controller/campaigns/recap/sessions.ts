import { beatFor, EVERYONE } from '../../../engine/play/audience.ts';
import type { Beat } from '../../../engine/screen/beats.ts';
import type { Move } from '../../../engine/screen/move.ts';
import type { GameSession } from '../../../wire/recap.ts';
import type { Changes } from '../../store/records/entry.ts';
import type { Log } from '../../store/records/log.ts';
import { type LogRange, standingIn } from '../standing.ts';

/** An entry as the stream was told it. A recap is made of nothing else, so no secret can be in it. */
export interface PublicEntry {
  seq: number;
  at: number;
  beats: Beat[];
  changes?: Changes;
  /** The ids of those who were taken off the table. */
  removed: string[];
}

/** An entry that was stored without its move has only its words to go by. */
function removedIn(beats: Beat[], move: Move | undefined): string[] {
  const notes = beats.filter(({ kind }) => kind === 'note');
  if (!move) return notes.flatMap(({ text, subject }) => (text.endsWith(' leaves the table.') && subject) || []);
  const named = move.name === 'remove' && Array.isArray(move.args.who) ? move.args.who : [];
  // A secret removal has no public note.
  return notes.flatMap(({ subject }) => (subject && named.includes(subject) ? subject : []));
}

/** The game sessions, oldest first. What came before the first marked one has a recap too, so a table that marks none gets one of everything. */
export function sessionsIn(log: Log): GameSession[] {
  // Each game session is ended before the next can start, so starts and ends pair up in order.
  const ends = log.withMoment('session-end');
  const marked = log.withMoment('session-start').map(({ seq, at }, index) => ({
    from: seq,
    to: ends[index]?.seq ?? null,
    title: `Session ${index + 1}`,
    startedAt: at,
  }));
  const first = log.at(1);
  const to = marked[0] ? marked[0].from - 1 : log.lastSeq();
  if (!first || to === 0) return marked;
  return [{ from: 1, to, title: marked[0] ? 'Before Session 1' : 'The story so far', startedAt: first.at }, ...marked];
}

/** The entries that stand, as the stream was told them, read in slices. */
export async function* publicEntriesIn(log: Log, range: LogRange, signal: AbortSignal): AsyncGenerator<PublicEntry> {
  for await (const { seq, at, told, changes, move } of standingIn(log, range, signal)) {
    const beats = told.flatMap((each) => beatFor(each, EVERYONE) ?? []);
    yield { seq, at, beats, changes, removed: removedIn(beats, move) };
  }
}
