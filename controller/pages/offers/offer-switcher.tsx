import { useState } from 'preact/hooks';
import type { Offer } from '../../../engine/screen/offers.ts';
import { Pill } from '../controls/pill.tsx';
import { type FormLook, OfferForm } from './offer-form.tsx';

interface Props {
  offers: Offer[];
  look: FormLook;
  /** Tells it from the page's other forms. */
  name: string;
  onDone?: () => void;
}

/** Several offers as one open form, with a pill for each. The first is open, until something is picked in one. */
export function OfferSwitcher({ offers, look, name, onDone }: Props) {
  const [openId, setOpenId] = useState<string>();
  const [unfolded, setUnfolded] = useState(false);
  const open = offers.find((offer) => offer.id === openId) ?? offers[0];
  if (!open) return null;
  const shown = offers.filter((offer) => unfolded || !offer.extra || offer === open);
  const each = shown.map((offer) => (
    <Pill key={offer.id} on={offer === open} onClick={() => setOpenId(offer.id)}>
      {offer.label}
    </Pill>
  ));
  const pills = offers.length > 1 && (
    <fieldset class="row field offer-pills" aria-label="What to do">
      {each.slice(0, -1)}
      {/* Together, so that "⋯" never takes a row to itself. */}
      <span class="last-pills">
        {each.at(-1)}
        {offers.some((offer) => offer.extra) && (
          <button
            type="button"
            class="pill more"
            aria-label="More to do"
            aria-expanded={unfolded}
            onClick={() => setUnfolded(!unfolded)}
          >
            ⋯
          </button>
        )}
      </span>
    </fieldset>
  );
  const done = (): void => {
    // The big button goes back to the usual roll, so that the next tap never spends or rests by habit.
    if (look === 'thumb') setOpenId(undefined);
    setUnfolded(false);
    onDone?.();
  };
  return (
    <OfferForm offer={open} look={look} name={name} lead={pills} onPick={() => setOpenId(open.id)} onDone={done} />
  );
}
