import { maySee } from '../play/audience.ts';
import type { ViewContext } from '../play/game.ts';
import type { Character, Foe } from '../play/state.ts';
import { quote } from '../screen/compose.ts';
import type { Offer } from '../screen/offers.ts';
import type { Plate } from '../screen/view.ts';
import {
  characterOffers,
  foeOffers,
  isCorrection,
  mapOffers,
  mayEnterDice,
  PLAIN_DICE,
  withPart,
  withRealDice,
} from './offers.ts';
import { waitingFor } from './prompts.ts';
import { sheetPanels } from './sheet.ts';

const none = (): undefined => undefined;

/** Of the offers on their own widgets, a player gets all but the GM's corrections, or those too as `sheet`. */
function forOwnSeat({ name }: Character, { rules }: ViewContext): (offer: Offer) => Offer | undefined {
  const correction = `set ${quote(name)}`;
  return (offer) => {
    if (!isCorrection(offer)) return offer;
    const allowed = rules.settings.playersEditNumbers && offer.command.startsWith(correction);
    return allowed ? { ...offer, command: `sheet${offer.command.slice(correction.length)}` } : undefined;
  };
}

const asThem =
  ({ name }: Character, { audience }: ViewContext) =>
  (offer: Offer): Offer =>
    audience.role === 'gm' ? withPart(offer, `as=${quote(name)}`) : offer;

/** For their seat and for the GM. */
function actionsOf(character: Character, context: ViewContext): Offer[] {
  const actions = [...context.game.view.actions(character, context), PLAIN_DICE];
  return (mayEnterDice(context) ? actions.map(withRealDice) : actions).map(asThem(character, context));
}

export function characterPlate(character: Character, context: ViewContext): Plate {
  const { id, name, formerNames, away, sheet } = character;
  const parts = context.game.view.character(character, context);
  const gm = context.audience.role === 'gm';
  const own = maySee(context.audience, [id]);
  const theirs = asThem(character, context);
  const permitted = gm ? theirs : own ? forOwnSeat(character, context) : none;

  return {
    id,
    name,
    formerNames,
    ...parts,
    away,
    onStream: !away,
    badge: parts.badge && mapOffers(parts.badge, permitted),
    widgets: parts.widgets.map((widget) => mapOffers(widget, permitted)),
    details: own ? parts.details.map((widget) => mapOffers(widget, permitted)) : [],
    offers: gm ? [...parts.offers, ...characterOffers(character)] : [],
    waiting: waitingFor(character, context),
    actions: own ? actionsOf(character, context) : [],
    sheet: (own ? sheetPanels(sheet, context.game.hasInventory) : []).map((panel) => ({
      ...panel,
      widgets: panel.widgets.map((widget) => mapOffers(widget, theirs)),
      offers: panel.offers.map(theirs),
    })),
  };
}

export function foePlate(foe: Foe, context: ViewContext): Plate {
  const { id, name, formerNames, seen } = foe;
  const parts = context.game.view.foe(foe, context);
  const plate: Plate = {
    id,
    name,
    formerNames,
    ...parts,
    onStream: seen === 'revealed',
    waiting: waitingFor(foe, context),
    actions: [],
    sheet: [],
  };
  if (context.audience.role === 'gm')
    return { ...plate, offers: [...parts.offers.map(withRealDice), ...foeOffers(foe, parts.condition === 'gone')] };
  const open = { ...plate, details: [], offers: [] };
  if (!plate.onStream) return { ...open, subtitle: undefined, badge: undefined, widgets: [] };
  return {
    ...open,
    badge: parts.badge && mapOffers(parts.badge, none),
    widgets: parts.widgets.map((widget) => mapOffers(widget, none)),
  };
}
