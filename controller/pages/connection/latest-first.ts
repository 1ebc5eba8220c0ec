import type { Entry } from '../../../wire/messages.ts';
import type { FeedItem } from '../rolls/feed.tsx';
import { log, playing, view } from './table.ts';

/** An entry that undid another alone can itself be undone, and then the other stands again. */
function undoneIn(entries: Entry[]): Set<number> {
  const undone = new Set<number>();
  const mark = (seq: number | undefined, isUndone: boolean): void => {
    if (seq === undefined) return;
    if (isUndone) undone.add(seq);
    else undone.delete(seq);
    mark(entries.find((entry) => entry.seq === seq)?.undoes, !isUndone);
  };
  for (const { undoes, redoes } of entries) {
    mark(undoes, true);
    mark(redoes, false);
  }
  return undone;
}

/** A private handout or a whisper, which may have been taken back because it went to the wrong player. */
const isPrivate = ({ secret }: Entry): boolean => secret?.publicSummary === '';

/** The log with the newest entry first, and above it the entries that are still playing. Each reads as it was last amended. */
export function latestFirst(): FeedItem[] {
  const revealed = log.value.map((entry) => ({ entry, begun: Infinity, landed: Infinity }));
  const items = [...revealed, ...playing.value];
  const undone = undoneIn(items.map(({ entry }) => entry));
  const standing = log.value.flatMap(({ seq, corrected = [] }) => (undone.has(seq) ? [] : corrected));
  const corrections = new Map(standing.map((correction) => [correction.seq, correction]));
  const isPlayer = view.value?.you.role === 'seat';
  return items
    .map((item) => {
      const correction = corrections.get(item.entry.seq);
      const amended = correction && { entry: { ...item.entry, secret: undefined, ...correction }, amended: true };
      return { ...item, ...amended, undone: undone.has(item.entry.seq) };
    })
    .filter(({ entry, begun, undone }) => begun > 0 && entry.summary && !(isPlayer && undone && isPrivate(entry)))
    .reverse();
}
