import { folded, some } from '../../../kit/forms.ts';
import { isHidden } from '../../../play/cast.ts';
import type { Offer } from '../../../screen/offers.ts';
import { dotted } from '../../../text.ts';
import { REVEALS } from '../actions/fields.ts';
import { isOffTurn, obstacle } from '../actions/obstacles.ts';
import { rerollOffers } from '../actions/reroll.ts';
import { complexActionOffer, simpleActionOffer } from '../actions/roll.ts';
import { insightOf, isGone } from '../cast/person.ts';
import { editHorror, editSheet, editSkills } from '../cast/set.ts';
import { attackOffers } from '../combat/attack.ts';
import { otherReactionOffer } from '../combat/reactions.ts';
import { armOffer } from '../combat/weapons.ts';
import { healingObstacle, hurtOffer, mendOffer } from '../harm/damage.ts';
import { healingOffers } from '../harm/healing.ts';
import { horrorOffer } from '../harm/horror.ts';
import { injureOffer } from '../harm/injuries.ts';
import { STRAIN_OFFER, strainObstacle } from '../harm/strain.ts';
import { addSuccessOffers, ideaOffer } from '../insight.ts';
import { passOffer } from '../scenes/scenes.ts';
import type { Person } from '../state.ts';
import type { ArkhamContext } from '../types.ts';

function diceOffers(person: Person, context: ArkhamContext): Offer[] {
  const { state } = context;
  if (isOffTurn(state, person) && !obstacle(state, person, 'reaction')) return [otherReactionOffer(person, context)];
  if (obstacle(state, person, 'action')) return [];
  const roll = complexActionOffer(person, context);
  const attacks = attackOffers(person, context);
  return [
    ...(state.fight ? [...attacks, roll, passOffer(person)] : [roll, ...attacks]),
    simpleActionOffer(person, context),
    ...healingOffers(person, context),
  ];
}

/** What an investigator or an NPC may do of their own accord. */
export function actionsOf(person: Person, context: ArkhamContext): Offer[] {
  if (isGone(person)) return [];
  const warned = (action: Offer): Offer =>
    isHidden(person) && action.id !== 'pass' ? { ...action, note: dotted(action.note, REVEALS) } : action;
  return some(
    ...diceOffers(person, context).map(warned),
    !strainObstacle(context.state, person) && STRAIN_OFFER,
    ...addSuccessOffers(person),
    ...rerollOffers(person, context),
    insightOf(person) > 0 && ideaOffer(person),
  );
}

/** What the GM may do to an investigator or an NPC. */
export function gmOffers(person: Person, { rules }: ArkhamContext): Offer[] {
  if (isGone(person)) return [editSheet(person)];
  const offers = some(
    hurtOffer(person),
    horrorOffer(person),
    injureOffer(person, rules),
    !healingObstacle(person) && mendOffer(person),
    armOffer(person),
    editHorror(person),
    editSkills(person),
    editSheet(person),
  );
  return folded(offers);
}
