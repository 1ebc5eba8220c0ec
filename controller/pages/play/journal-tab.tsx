import { useEffect, useState } from 'preact/hooks';
import { HANDOUT_LIMITS, WHOLE_TABLE } from '../../../engine/screen/handouts.ts';
import type { Offer } from '../../../engine/screen/offers.ts';
import { type KeptHandout, STREAM, type Whispers } from '../../../wire/journal.ts';
import type { TableView } from '../../../wire/messages.ts';
import { DialogButton } from '../controls/dialog.tsx';
import { Section } from '../controls/section.tsx';
import { toast } from '../controls/toasts.tsx';
import { useJournal, useWhispers } from '../handouts/fetched.ts';
import { HandoutList } from '../handouts/handout-list.tsx';
import { lastSeen, markSeen, useArrival } from '../handouts/seen.ts';
import { WhisperList } from '../handouts/whisper-list.tsx';
import { OfferForm } from '../offers/offer-form.tsx';

const WHISPER: Offer = {
  id: 'whisper',
  label: 'Whisper',
  move: { name: 'whisper', args: {} },
  fields: [{ kind: 'text', id: 'text', label: 'Only the GM will see this', long: HANDOUT_LIMITS.whisper }],
};

interface Received {
  handouts: KeptHandout[] | undefined;
  whispers: Whispers | null;
  /** Something in it has not been looked at. */
  hasNews: boolean;
}

/** What has come for this player. A new one is announced, and never takes the place of what they are doing. */
export function useReceived(table: TableView): Received {
  const handouts = useJournal(table);
  const whispers = useWhispers(table);
  const newest = handouts?.at(-1);
  useArrival(handouts && (newest?.at ?? 0), () => toast(`New in your journal: ${newest?.title}`, 'good'));
  useArrival(whispers?.latest, () => toast('The GM has whispered to you. See your journal.', 'mind'));
  const hasNews = (newest?.at ?? 0) > lastSeen('handouts') || (whispers?.latest ?? 0) > lastSeen('whispers');
  return { handouts, whispers, hasNews };
}

function whoHas({ to }: KeptHandout): string {
  if (to.includes(STREAM)) return 'Shown on stream';
  return to.includes(WHOLE_TABLE) ? 'For the whole table, and not on stream' : 'Given to you in private';
}

function WhisperButton() {
  return (
    <DialogButton label="Whisper to the GM" title="Whisper to the GM">
      {(close) => (
        <OfferForm
          offer={WHISPER}
          look="roomy"
          onDone={() => {
            close();
            toast('Whispered to the GM.', 'good');
          }}
        />
      )}
    </DialogButton>
  );
}

export function JournalTab({ handouts, whispers }: Received) {
  // Those that were new when the tab was opened stay marked until it is left.
  const [seen] = useState(lastSeen('handouts'));
  const newest = handouts && (handouts.at(-1)?.at ?? 0);
  useEffect(() => {
    if (newest !== undefined) markSeen('handouts', newest);
  }, [newest]);
  const about = (handout: KeptHandout) => (
    <>
      {handout.at > seen && <b class="tone-good">New · </b>}
      {whoHas(handout)}
    </>
  );
  return (
    <>
      <WhisperButton />
      {whispers && <WhisperList {...whispers} atFirst={2} />}
      <Section title="Handouts">
        {handouts && <HandoutList handouts={handouts} about={about} />}
        {handouts?.length === 0 && <p class="muted">Letters and pictures that the GM hands out are kept here.</p>}
      </Section>
    </>
  );
}
