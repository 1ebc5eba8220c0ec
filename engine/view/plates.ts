import { maySee } from '../audience.ts';
import type { Game, Sight } from '../game.ts';
import type { AnyRules } from '../rules.ts';
import { quote } from '../screen/compose.ts';
import type { Offer } from '../screen/offers.ts';
import type { Plate } from '../screen/view.ts';
import type { Character, Foe, TableState } from '../state.ts';
import { characterOffers, foeOffers, mapOffers, PLAIN_DICE, withPart, withRealDice } from './offers.ts';
import { sheetPanels } from './sheet.ts';

type AnySight = Sight<TableState, AnyRules>;

const none = (): undefined => undefined;

export const mayEnterDice = ({ audience, rules }: AnySight): boolean =>
  audience.role === 'gm' || rules.settings.playersEnterDice;

/** Of the offers on their own widgets, a player gets all but the GM's corrections, or those too as `sheet`. */
function forOwnSeat({ name }: Character, { rules }: AnySight): (offer: Offer) => Offer | undefined {
  const correction = `set ${quote(name)}`;
  return (offer) => {
    if (!offer.command.startsWith('set ')) return offer;
    const allowed = rules.settings.playersEditNumbers && offer.command.startsWith(correction);
    return allowed ? { ...offer, command: `sheet${offer.command.slice(correction.length)}` } : undefined;
  };
}

export function characterPlate(game: Game, character: Character, sight: AnySight): Plate {
  const { id, name, away, sheet } = character;
  const parts = game.view.character(character, sight);
  const gm = sight.audience.role === 'gm';
  const own = maySee(sight.audience, [id]);
  const asThem = (offer: Offer): Offer => (gm ? withPart(offer, `as=${quote(name)}`) : offer);
  const permitted = gm ? asThem : own ? forOwnSeat(character, sight) : none;
  const actions = own ? [...game.view.actions(character, sight), PLAIN_DICE] : [];
  return {
    id,
    name,
    ...parts,
    away,
    onStream: !away,
    badge: parts.badge && mapOffers(parts.badge, permitted),
    widgets: parts.widgets.map((widget) => mapOffers(widget, permitted)),
    details: own ? parts.details.map((widget) => mapOffers(widget, permitted)) : [],
    offers: gm ? [...parts.offers, ...characterOffers(character)] : [],
    actions: actions.map((offer) => asThem(mayEnterDice(sight) ? withRealDice(offer) : offer)),
    sheet: (own ? sheetPanels(sheet, game.hasInventory) : []).map((panel) => ({
      ...panel,
      widgets: panel.widgets.map((widget) => mapOffers(widget, asThem)),
      offers: panel.offers.map(asThem),
    })),
  };
}

export function foePlate(game: Game, foe: Foe, sight: AnySight): Plate {
  const { id, name, seen } = foe;
  const parts = game.view.foe(foe, sight);
  const plate: Plate = { id, name, ...parts, onStream: seen === 'revealed', actions: [], sheet: [] };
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
