import type { ComponentChildren } from 'preact';
import type { Plate } from '../../../../engine/screen/view.ts';
import { Secret, secretsHidden } from '../../connection/secrets.tsx';
import { DialogButton } from '../../controls/dialog.tsx';
import { OfferButtons, sayLost } from '../../offers/offer-button.tsx';
import { OfferSwitcher } from '../../offers/offer-switcher.tsx';
import { Sheet } from '../../widgets/panel.tsx';

interface RollForProps {
  plate: Plate;
  label?: string;
  look?: string;
}

export function RollForButton({ plate, label = 'Roll for', look }: RollForProps) {
  if (!plate.actions.length) return null;
  const title = `Roll for ${plate.name}`;
  return (
    <DialogButton label={label} name={title} title={title} class={look} onLost={sayLost(title)}>
      {(close) => <OfferSwitcher offers={plate.actions} look="roomy" name={plate.id} onDone={close} />}
    </DialogButton>
  );
}

/** What the GM may do for and to a character or a foe. `children` stand beside the "⋯". */
export function PlateButtons({ plate, children }: { plate: Plate; children?: ComponentChildren }) {
  const { name, offers, details, sheet } = plate;
  const extras = offers.filter((offer) => offer.extra);
  const hasSheet = details.length + sheet.length > 0 || (secretsHidden.value && !plate.secret);
  return (
    <div class="row plate-buttons">
      <RollForButton plate={plate} />
      <OfferButtons offers={offers.filter((offer) => !offer.extra)} about={name} />
      <span class="row plate-more">
        {children}
        {(extras.length > 0 || hasSheet) && (
          <DialogButton label="⋯" name={`More for ${name}`} title={name}>
            {(close) => (
              <div class="stack in-full">
                <div class="row">
                  <OfferButtons offers={extras} about={name} onDone={close} />
                </div>
                {hasSheet && (
                  <Secret what="The sheet">
                    <Sheet plate={plate} />
                  </Secret>
                )}
              </div>
            )}
          </DialogButton>
        )}
      </span>
    </div>
  );
}
