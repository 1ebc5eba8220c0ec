import { useState } from 'preact/hooks';
import type { Entry } from '../../../../wire/messages.ts';
import { latestFirst } from '../../connection/latest-first.ts';
import { DialogButton } from '../../controls/dialog.tsx';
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
  const lines = <Feed items={latestFirst()} brief tools={amendButton} />;
  const enlarge = (
    <DialogButton label="Enlarge" name="Enlarge the log" title="Log" class="quiet" wide>
      {() => <div class="log-lines">{lines}</div>}
    </DialogButton>
  );
  return (
    <Section title="Log" class="log" tools={enlarge}>
      <UndoButtons />
      <Scroller as="section" label="Entries, newest first" class="log-lines">
        {lines}
      </Scroller>
      {amending && <AmendDialog entry={amending} onClose={() => setAmending(undefined)} />}
    </Section>
  );
}
