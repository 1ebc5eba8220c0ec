import { useState } from 'preact/hooks';
import type { Offer } from '../../../../engine/screen/offers.ts';
import type { TableView } from '../../../../wire/messages.ts';
import { Secret, secretsHidden } from '../../connection/secrets.tsx';
import { Dialog } from '../../controls/dialog.tsx';
import { useWhispers } from '../../handouts/fetched.ts';
import { lastSeen, markSeen, useArrival } from '../../handouts/seen.ts';
import { WhisperList } from '../../handouts/whisper-list.tsx';
import { OfferForm } from '../../offers/offer-form.tsx';
import { offerIn } from './offers.ts';
import './handouts-panel.css';

const MOST_IN_NOTICE = 3;

const addressedTo = (offer: Offer, character: string): Offer => ({
  ...offer,
  fields: offer.fields?.map((field) => (field.kind === 'choice' ? { ...field, initial: [character] } : field)),
});

/** `to` is the id of the character who is being answered. */
export function WhisperDialog({ table, to }: { table: TableView; to?: string }) {
  const whispers = useWhispers(table);
  const offer = offerIn(table, 'whisper');
  return (
    <Secret what="What is whispered">
      {offer ? (
        <OfferForm offer={to ? addressedTo(offer, to) : offer} name={`whisper ${to}`} look="roomy" />
      ) : (
        <p class="muted">There is nobody to whisper to yet.</p>
      )}
      {whispers && <WhisperList {...whispers} atFirst={10} />}
    </Secret>
  );
}

/** It floats over every tab until it is put away, since a GM who is talking would miss a toast. */
export function WhisperNotice({ table }: { table: TableView }) {
  const { whispers = [], latest } = useWhispers(table) ?? {};
  const [answering, setAnswering] = useState<string>();
  const [putOff, setPutOff] = useState(0);
  useArrival(latest);
  const isHiding = secretsHidden.value;
  const seen = lastSeen('whispers');
  const unread = whispers.filter(({ at, fromGm }) => !fromGm && at > seen);
  if (answering) {
    return (
      <Dialog title="Whispers" onClose={() => setAnswering(undefined)}>
        <WhisperDialog table={table} to={answering} />
      </Dialog>
    );
  }
  if (!latest || latest <= Math.max(seen, isHiding ? putOff : 0)) return null;
  return (
    <aside class="whisper-notice toast edge-mind stack" aria-label="New whispers">
      {isHiding && <p>A whisper waits for you. It is hidden with the secrets.</p>}
      {!isHiding && unread.length > MOST_IN_NOTICE && (
        <p class="muted">{unread.length - MOST_IN_NOTICE} more are under Whispers, on the Table tab.</p>
      )}
      {!isHiding &&
        unread.slice(-MOST_IN_NOTICE).map(({ seq, text, character }) => (
          <div key={seq} class="row">
            <p class="grow">{text}</p>
            {character && (
              <button type="button" onClick={() => setAnswering(character)}>
                Answer
              </button>
            )}
          </div>
        ))}
      {/* What is put away unread comes back when secrets are shown again. */}
      <button type="button" onClick={() => (isHiding ? setPutOff(latest) : markSeen('whispers', latest))}>
        Put away
      </button>
    </aside>
  );
}
