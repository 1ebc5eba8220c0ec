import type { Entry } from '../../../wire/messages.ts';
import type { FeedItem } from '../rolls/feed.tsx';
import { log, playing } from './table.ts';

function undoneIn(entries: Entry[]): Set<number> {
  const undone = new Set<number>();
  for (const { undoes, redoes } of entries) {
    if (undoes) undone.add(undoes);
    if (redoes) undone.delete(redoes);
  }
  return undone;
}

/** The log with the newest entry first, and above it the entries that are still playing. */
export function latestFirst(): FeedItem[] {
  const revealed = log.value.map((entry) => ({ entry, begun: Infinity, landed: Infinity }));
  const items = [...revealed, ...playing.value];
  const undone = undoneIn(items.map(({ entry }) => entry));
  return items
    .filter(({ begun }) => begun > 0)
    .map((item) => ({ ...item, undone: undone.has(item.entry.seq) }))
    .reverse();
}
