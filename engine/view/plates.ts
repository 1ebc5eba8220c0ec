import { maySee } from '../audience.ts';
import type { Game, Sight } from '../game.ts';
import type { AnyRules } from '../rules.ts';
import { quote } from '../screen/compose.ts';
import type { Offer } from '../screen/offers.ts';
import type { Plate } from '../screen/view.ts';
import type { Character, Foe, TableState } from '../state.ts';
import { characterOffers, foeOffers, isCorrection, mapOffers, PLAIN_DICE, withPart, withRealDice } from './offers.ts';
import { sheetPanels } from './sheet.ts';

export type AnySight = Sight<TableState, AnyRules>;

const none = (): undefined => undefined;

export const mayEnterDice = ({ audience, rules }: AnySight): boolean =>
  audience.role === 'gm' || rules.settings.playersEnterDice;

/** Of the offers on their own widgets, a player gets all but the GM's corrections, or those too as `sheet`. */
function forOwnSeat({ name }: Character, { rules }: AnySight): (offer: Offer) => Offer | undefined {
  const correction = `set ${quote(name)}`;
  return (offer) => {
    if (!isCorrection(offer)) return offer;
    const allowed = rules.settings.playersEditNumbers && offer.command.startsWith(correction);
    return allowed ? { ...offer, command: `sheet${offer.command.slice(correction.length)}` } : undefined;
  };
}

const asThem =
  ({ name }: Character, { audience }: AnySight) =>
  (offer: Offer): Offer =>
    audience.role === 'gm' ? withPart(offer, `as=${quote(name)}`) : offer;

/** For their seat and for the GM. */
export function actionsOf(game: Game, character: Character, sight: AnySight): Offer[] {
  const actions = [...game.view.actions(character, sight), PLAIN_DICE];
  return (mayEnterDice(sight) ? actions.map(withRealDice) : actions).map(asThem(character, sight));
}

/** Without their actions, and what they are waited for. */
export function characterPlate(game: Game, character: Character, sight: AnySight): Plate {
  const { id, name, formerNames, away, sheet } = character;
  const parts = game.view.character(character, sight);
  const gm = sight.audience.role === 'gm';
  const own = maySee(sight.audience, [id]);
  const theirs = asThem(character, sight);
  const permitted = gm ? theirs : own ? forOwnSeat(character, sight) : none;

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
    actions: [],
    sheet: (own ? sheetPanels(sheet, game.hasInventory) : []).map((panel) => ({
      ...panel,
      widgets: panel.widgets.map((widget) => mapOffers(widget, theirs)),
      offers: panel.offers.map(theirs),
    })),
  };
}

export function foePlate(game: Game, foe: Foe, sight: AnySight): Plate {
  const { id, name, formerNames, seen } = foe;
  const parts = game.view.foe(foe, sight);
  const plate: Plate = { id, name, formerNames, ...parts, onStream: seen === 'revealed', actions: [], sheet: [] };
  if (sight.audience.role === 'gm')
    return { ...plate, offers: [...parts.offers.map(withRealDice), ...foeOffers(foe, parts.condition === 'gone')] };
  const open = { ...plate, details: [], offers: [] };
  if (!plate.onStream) return { ...open, subtitle: undefined, badge: undefined, widgets: [] };
  return {
    ...open,
    badge: parts.badge && mapOffers(parts.badge, none),
    widgets: parts.widgets.map((widget) => mapOffers(widget, none)),
  };
}
