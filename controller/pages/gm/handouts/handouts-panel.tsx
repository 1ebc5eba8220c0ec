import type { TableView } from '../../../../wire/messages.ts';
import { DialogButton } from '../../controls/dialog.tsx';
import { Section } from '../../controls/section.tsx';
import { OfferButton } from '../../offers/offer-button.tsx';
import { GivenHandouts } from './given-handouts.tsx';
import { offerIn } from './offers.ts';
import { WhisperDialog } from './whispers.tsx';
import './handouts-panel.css';

export function HandoutsPanel({ table }: { table: TableView }) {
  const [handout, takeDown] = [offerIn(table, 'handout'), offerIn(table, 'take-down')];
  const tools = (
    <>
      {handout && <OfferButton offer={handout} face={{ content: 'New…', name: 'New handout…', class: '' }} />}
      <DialogButton label="Given" name="Given handouts" title="Given handouts">
        {(close) => <GivenHandouts table={table} onGiven={close} />}
      </DialogButton>
      <DialogButton label="Whispers" title="Whispers">
        {() => <WhisperDialog table={table} />}
      </DialogButton>
    </>
  );
  return (
    <Section title="Handouts" class="handouts-panel" tools={tools}>
      {table.handout && takeDown && (
        <div class="card row handout-on-stream">
          <p class="grow clipped" title={table.handout.title}>
            <span class="muted">On stream:</span> {table.handout.title}
          </p>
          <OfferButton offer={takeDown} />
        </div>
      )}
    </Section>
  );
}
