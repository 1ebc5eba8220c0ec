import { type Handout, WHOLE_TABLE } from '../../../../engine/screen/handouts.ts';
import type { Offer } from '../../../../engine/screen/offers.ts';
import { capitalised, listed } from '../../../../engine/text.ts';
import { type KeptHandout, STREAM } from '../../../../wire/journal.ts';
import type { TableView } from '../../../../wire/messages.ts';
import { Secret } from '../../connection/secrets.tsx';
import { useJournal } from '../../handouts/fetched.ts';
import { HandoutList } from '../../handouts/handout-list.tsx';
import { OfferButton } from '../../offers/offer-button.tsx';
import { offerIn } from './offers.ts';

function whoHas({ to }: KeptHandout, { characters }: TableView): string {
  if (to.includes(STREAM)) return 'Shown on stream';
  if (to.includes(WHOLE_TABLE)) return 'The whole table, and not the stream';
  const names = to.map((reader) => characters.find(({ id }) => id === reader)?.name ?? 'someone who has left');
  return capitalised(`only ${listed([...new Set(names)])}`);
}

/** The usual form, with all filled in but who gets it. */
const again = (form: Offer, { title, text, picture }: Handout): Offer => ({
  ...form,
  label: 'Again…',
  move: { ...form.move, args: { title, text, ...(picture && { picture }) } },
  fields: form.fields?.filter(({ id }) => id === 'to'),
});

export function GivenHandouts({ table, onGiven }: { table: TableView; onGiven: () => void }) {
  const handouts = useJournal(table);
  const form = offerIn(table, 'handout');
  const giveAgain = (handout: Handout) =>
    form && (
      <OfferButton
        offer={again(form, handout)}
        about={handout.title}
        face={{ content: 'Again…', name: `Hand out again: ${handout.title}`, class: '' }}
        onDone={onGiven}
      />
    );
  return (
    <>
      {handouts && <HandoutList handouts={handouts} about={(each) => whoHas(each, table)} beside={giveAgain} />}
      <Secret what="What was given in private">
        {handouts?.length === 0 && <p class="muted">Nothing has been handed out yet.</p>}
      </Secret>
    </>
  );
}
