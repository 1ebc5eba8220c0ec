import { COMMON_PARTS } from '../parts/common.ts';
import { fieldOf } from '../parts/offer.ts';
import type { ViewContext } from '../play/game.ts';
import { type MoveArgs, withArgs } from '../screen/move.ts';
import type { Field, Offer } from '../screen/offers.ts';
import type { Widget } from '../screen/widgets.ts';

const REAL_DICE: Field = fieldOf(COMMON_PARTS, 'dice');

export const mayEnterDice = ({ audience, rules }: ViewContext): boolean =>
  audience.role === 'gm' || rules.settings.playersEnterDice;

/** An offer that shows odds rolls dice, so real ones may be entered instead. One that asks others to roll does not. */
export const withRealDice = (offer: Offer): Offer =>
  offer.odds && offer.move.name !== 'ask' ? { ...offer, fields: [...(offer.fields ?? []), REAL_DICE] } : offer;

/** The same offer with more of its parts filled in. */
export const filledIn = (offer: Offer, args: MoveArgs): Offer => ({ ...offer, move: withArgs(offer.move, args) });

/** The same widget with each of its offers changed, or taken away. */
export function mapOffers<W extends Widget>(widget: W, change: (offer: Offer) => Offer | undefined): W {
  const edited = <T extends { edit?: Offer }>(part: T): T => (part.edit ? { ...part, edit: change(part.edit) } : part);
  if ('rows' in widget) {
    const rows = widget.rows.map((row) => ({ ...row, offers: row.offers?.flatMap((offer) => change(offer) ?? []) }));
    return { ...edited(widget), rows };
  }
  const chips = 'chips' in widget ? widget.chips : undefined;
  return chips?.some(({ edit }) => edit) ? { ...edited(widget), chips: chips.map(edited) } : edited(widget);
}

export const isCorrection = ({ move }: Offer): boolean => move.name === 'set';
