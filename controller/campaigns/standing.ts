import { inSlices } from '../slices.ts';
import type { Correction, StoredEntry } from '../store/records/entry.ts';
import type { Indexed, Log } from '../store/records/log.ts';

// The log only grows. What stands is its entries less those that were undone, each as its last amendment left it.

/** What amendments have made of earlier entries, by `seq`. One that was taken back alone is null. */
export type Corrections = Map<number, Correction | null>;

/** The corrections of the entries from `from` on. An amendment after `upTo` does not count. */
export function correctionsIn(log: Log, from: number, upTo = Infinity): Corrections {
  const corrections: Corrections = new Map();
  for (const { seq } of log.withMoment('amendment', from)) {
    const amendment = seq <= upTo ? log.at(seq)?.amendment : undefined;
    for (const correction of amendment?.corrections ?? []) corrections.set(correction.seq, correction);
    if (amendment?.undone) corrections.set(amendment.seq, null);
  }
  return corrections;
}

/** The entry as it stands, or nothing if it was taken back alone. */
export function corrected(entry: StoredEntry, corrections: Corrections): StoredEntry | undefined {
  const correction = corrections.get(entry.seq);
  if (correction === null) return undefined;
  return correction ? { ...entry, changes: undefined, stream: undefined, ...correction } : entry;
}

/** Notes an undo or a redo in the set of entries that are undone. */
function follow(undone: Set<number>, { undoes, redoes }: StoredEntry): Set<number> {
  if (undoes) undone.add(undoes);
  if (redoes) undone.delete(redoes);
  return undone;
}

/** The entries that stay undone, once redo has had its say. */
export const undoneAmong = (lines: StoredEntry[]): Set<number> => lines.reduce(follow, new Set());

async function undoneIn(log: Log, from: number, to: number, signal: AbortSignal): Promise<Set<number>> {
  const undone = new Set<number>();
  for await (const json of inSlices(log.asJson(from, to), signal)) follow(undone, JSON.parse(json));
  return undone;
}

/** The entries from the one `seq` to the other. Nothing that comes after `upTo`, such as a held entry, counts. */
export interface LogRange {
  from: number;
  to: number | null;
  upTo: number;
}

/** The entries that stand, oldest first, read in slices. No undo, redo or amendment is among them. They hold secrets. */
export async function* standingIn(
  log: Log,
  { from, to, upTo }: LogRange,
  signal: AbortSignal,
): AsyncGenerator<StoredEntry> {
  const last = Math.min(to ?? upTo, upTo);
  const undone = await undoneIn(log, from, last, signal);
  const corrections = correctionsIn(log, from, upTo);
  for await (const json of inSlices(log.asJson(from, last), signal)) {
    const entry: StoredEntry = JSON.parse(json);
    if (entry.undoes || entry.redoes || entry.amendment || undone.has(entry.seq)) continue;
    const standing = corrected(entry, corrections);
    if (standing) yield standing;
  }
}

/** The entries of one kind that stand, oldest first. Each is read only as it is used, so they can be gone through in slices. */
export function* standingWith(log: Log, moment: Indexed): Generator<StoredEntry> {
  const found = log.withMoment(moment);
  const corrections = correctionsIn(log, found[0]?.seq ?? log.lastSeq());
  for (const { seq } of found) {
    const entry = log.at(seq);
    const standing = entry && corrected(entry, corrections);
    if (standing) yield standing;
  }
}
