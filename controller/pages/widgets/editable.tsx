import type { ComponentChildren } from 'preact';
import type { Offer } from '../../../engine/screen/offers.ts';
import { OfferButton } from '../offers/offer-button.tsx';

interface Props {
  edit: Offer | undefined;
  /** The name of the character or foe that it belongs to, for the dialog's title. */
  about?: string;
  /** What a screen reader says in place of the picture, after its label if it has one. */
  spoken: string;
  label?: string;
  class: string;
  children: ComponentChildren;
}

/** A picture of some value. With an offer to correct it, it is a button. */
export function Editable({ edit, about, spoken, label, class: look, children }: Props) {
  const name = label ? `${label}: ${spoken}` : spoken;
  if (edit) {
    const face = { content: children, class: `editable ${look}`, name: `${name}. ${edit.label}` };
    return <OfferButton offer={edit} about={about} face={face} />;
  }
  return (
    <span class={look} role="img" aria-label={name}>
      {children}
    </span>
  );
}
