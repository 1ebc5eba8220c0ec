import { useState } from 'preact/hooks';
import type { Entry } from '../../../../wire/messages.ts';
import { latestFirst } from '../../connection/latest-first.ts';
import { Scroller } from '../../controls/scroller.tsx';
import { Section } from '../../controls/section.tsx';
import { Feed, type FeedItem } from '../../rolls/feed.tsx';
import { AmendDialog } from '../amending/amend-dialog.tsx';
import { UndoButtons } from './undo-buttons.tsx';

const isAmendable = ({ entry: { undoes, redoes, amends }, undone, landed }: FeedItem): boolean =>
  landed === Infinity && !undone && !(undoes ?? redoes ?? amends);

export function Log() {
  const [amending, setAmending] = useState<Entry>();
  const amendButton = (item: FeedItem) =>
    isAmendable(item) && (
      <button
        type="button"
        class="amend-line quiet muted"
        aria-label={`Amend entry ${item.entry.seq}`}
        aria-haspopup="dialog"
        title="Change this entry, or take it back alone"
        onClick={() => setAmending(item.entry)}
      >
        {item.entry.seq} ✎
      </button>
    );
  return (
    <Section title="Log" class="log">
      <UndoButtons />
      <Scroller as="section" label="Entries, newest first" class="log-lines">
        <Feed items={latestFirst()} brief tools={amendButton} />
      </Scroller>
      {amending && <AmendDialog entry={amending} onClose={() => setAmending(undefined)} />}
    </Section>
  );
}
