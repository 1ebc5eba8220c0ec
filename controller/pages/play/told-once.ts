import type { FeedItem } from '../rolls/feed.tsx';

/**
 * An amendment tells its entry's roll again, and a player would take that for a second one. So of some entries, newest
 * first, this keeps each entry's last amendment, and leaves out of the entry what that has told.
 */
export function toldOnce(items: FeedItem[]): FeedItem[] {
  const lastAmendmentOf = (seq: number): FeedItem | undefined =>
    items.find(({ entry, undone }) => entry.amends === seq && !undone);
  return items.flatMap((item) => {
    const { seq, amends, beats } = item.entry;
    if (amends !== undefined) return item === lastAmendmentOf(amends) ? item : [];
    const retold = lastAmendmentOf(seq)?.entry.beats;
    if (!retold) return item;
    const rest = beats.filter(
      (beat) => !retold.some(({ kind, text }) => text === beat.text || (kind === 'roll' && beat.kind === 'roll')),
    );
    return rest.length ? { ...item, entry: { ...item.entry, beats: rest } } : [];
  });
}
