import type { ComponentChildren } from 'preact';
import type { Panel, Plate } from '../../../engine/screen/view.ts';
import { Section } from '../controls/section.tsx';
import { OfferBar } from '../offers/offer-button.tsx';
import { OfferSwitcher } from '../offers/offer-switcher.tsx';
import type { FormLook } from '../offers/use-draft.ts';
import { ChipHints } from './chips.tsx';
import { Widgets } from './widgets.tsx';

interface Props {
  panel: Panel;
  look: FormLook;
  /** More buttons, after the panel's own. */
  children?: ComponentChildren;
}

export function PanelBody({ panel, look, children }: Props) {
  return (
    <div class="card panel">
      <Widgets widgets={panel.widgets} under={panel.title} />
      {panel.look === 'form' && <OfferSwitcher offers={panel.offers} look={look} name={panel.id} />}
      <div class="row">
        {panel.look !== 'form' && <OfferBar offers={panel.offers} about={panel.title} />}
        {children}
      </div>
    </div>
  );
}

export function Panels({ panels }: { panels: Panel[] }) {
  return panels.map((panel) => (
    <Section key={panel.id} title={panel.title}>
      <PanelBody panel={panel} look="roomy" />
    </Section>
  ));
}

/** The rest of a character's sheet, for their player and for the GM. */
export function Sheet({ plate }: { plate: Plate }) {
  const chips = plate.widgets.flatMap((widget) => ('chips' in widget && widget.chips) || []);
  return (
    <>
      <ChipHints chips={chips} />
      {plate.details.length > 0 && (
        <div class="card">
          <Widgets widgets={plate.details} about={plate.name} />
        </div>
      )}
      <Panels panels={plate.sheet} />
    </>
  );
}
