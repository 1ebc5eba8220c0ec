import { maySee } from '../play/audience.ts';
import type { ViewContext } from '../play/game.ts';
import type { Character, Foe } from '../play/state.ts';
import type { Offer } from '../screen/offers.ts';
import type { Plate } from '../screen/view.ts';
import { buttonsOn } from './buttons.ts';
import { filledIn, isCorrection, mapOffers, mayEnterDice, withRealDice } from './offers.ts';
import { temptationOf, waitingFor } from './prompts.ts';
import { characterOffers, foeOffers, numbersOffers, PLAIN_DICE } from './shared-offers.ts';
import { sheetPanels } from './sheet.ts';

const none = (): undefined => undefined;

/** Of the offers on their own widgets, a player gets all but the GM's corrections, or those too as `sheet`. */
function forOwnSeat({ id }: Character, { rules }: ViewContext): (offer: Offer) => Offer | undefined {
  return (offer) => {
    if (!isCorrection(offer)) return offer;
    if (!rules.settings.playersEditNumbers) return undefined;
    const { who, ...args } = offer.move.args;
    return who === id ? { ...offer, move: { name: 'sheet', args } } : undefined;
  };
}

const asThem =
  ({ id }: Character, { audience }: ViewContext) =>
  (offer: Offer): Offer =>
    audience.role === 'gm' ? filledIn(offer, { as: id }) : offer;

/** For their seat and for the GM. */
function actionsOf(character: Character, context: ViewContext): Offer[] {
  const actions = [
    ...context.game.view.actions(character, context),
    ...buttonsOn('actions', context, character),
    PLAIN_DICE,
  ];
  return (mayEnterDice(context) ? actions.map(withRealDice) : actions).map(asThem(character, context));
}

export function characterPlate(character: Character, context: ViewContext): Plate {
  const { id, name, formerNames, away, sheet } = character;
  const content = context.game.view.character(character, context);
  const gm = context.audience.role === 'gm';
  const own = maySee(context.audience, [id]);
  const theirs = asThem(character, context);
  const permitted = gm ? theirs : own ? forOwnSeat(character, context) : none;

  return {
    id,
    name,
    formerNames,
    ...content,
    away,
    onStream: !away,
    health: content.condition === 'gone' ? undefined : content.health,
    badge: content.badge && mapOffers(content.badge, permitted),
    widgets: content.widgets.map((widget) => mapOffers(widget, permitted)),
    details: own ? (content.details?.() ?? []).map((widget) => mapOffers(widget, permitted)) : [],
    offers: gm
      ? [...content.offers(), ...buttonsOn('character', context, character), ...characterOffers(character)]
      : [],
    waiting: waitingFor(character, context),
    temptation: temptationOf(character, context),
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
  const content = context.game.view.foe(foe, context);
  const plate: Plate = {
    id,
    name,
    formerNames,
    ...content,
    onStream: seen === 'revealed',
    health: content.condition === 'gone' ? undefined : content.health,
    waiting: waitingFor(foe, context),
    details: [],
    offers: [],
    actions: [],
    sheet: [],
  };
  if (context.audience.role === 'gm')
    return {
      ...plate,
      details: content.details?.() ?? [],
      offers: [
        ...[...content.offers(), ...buttonsOn('foe', context, foe)].map(withRealDice),
        ...numbersOffers(foe, context),
        ...foeOffers(foe, content.condition === 'gone'),
      ],
    };
  if (!plate.onStream)
    return {
      ...plate,
      subtitle: undefined,
      health: undefined,
      stance: undefined,
      wounded: undefined,
      badge: undefined,
      widgets: [],
    };
  return {
    ...plate,
    badge: content.badge && mapOffers(content.badge, none),
    widgets: content.widgets.map((widget) => mapOffers(widget, none)),
  };
}
