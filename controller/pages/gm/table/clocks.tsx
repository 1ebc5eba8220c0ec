import { CLOCKS_PANEL, type Clock } from '../../../../engine/screen/clocks.ts';
import type { Offer } from '../../../../engine/screen/offers.ts';
import type { TableView } from '../../../../wire/messages.ts';
import { ClockFace } from '../../clocks/clock-face.tsx';
import { DialogButton } from '../../controls/dialog.tsx';
import { Section } from '../../controls/section.tsx';
import { OfferButton, OfferButtons } from '../../offers/offer-button.tsx';

const withId = (offers: Offer[], id: string): Offer | undefined => offers.find((offer) => offer.id === id);

/** At either end a button stays, disabled, so that the other does not slide under the pointer. */
function MoveButton({ offer, sign, name }: { offer: Offer | undefined; sign: string; name: string }) {
  if (offer) return <OfferButton offer={offer} face={{ content: sign, class: '', name }} />;
  return (
    <button type="button" aria-label={name} disabled>
      {sign}
    </button>
  );
}

function ClockRow({ clock }: { clock: Clock }) {
  const { name, offers } = clock;
  return (
    <li class="clock">
      <ClockFace clock={clock} />
      <MoveButton offer={withId(offers, 'back')} sign="−" name={`Move ${name} back`} />
      <MoveButton offer={withId(offers, 'tick')} sign="+" name={`Tick ${name}`} />
      <DialogButton label="⋯" name={`More for ${name}`} title={name}>
        {(close) => (
          <div class="row">
            <OfferButtons offers={offers.filter(({ extra }) => extra)} about={name} onDone={close} />
          </div>
        )}
      </DialogButton>
    </li>
  );
}

export function Clocks({ table: { location, clocks, panels } }: { table: TableView }) {
  const { title = '', offers = [] } = panels.find(({ id }) => id === CLOCKS_PANEL) ?? {};
  const clear = withId(offers, 'clear-location');
  const tools = offers
    .filter((offer) => !offer.extra && offer !== clear)
    .map((offer) => <OfferButton key={offer.id} offer={offer} face={{ content: offer.label, class: 'quiet' }} />);
  return (
    <Section title={title} tools={tools}>
      {(location || clocks.length > 0) && (
        <div class="card clocks">
          {clear && (
            <div class="clock">
              <p class="display location grow">{location}</p>
              <OfferButton offer={clear} face={{ content: '✕', class: 'quiet', name: 'Clear the location' }} />
            </div>
          )}
          <ul>
            {clocks.map((clock) => (
              <ClockRow key={clock.id} clock={clock} />
            ))}
          </ul>
        </div>
      )}
    </Section>
  );
}
