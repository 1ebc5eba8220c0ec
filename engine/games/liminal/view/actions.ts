import { attackFirst, folded, some } from '../../../kit/index.ts';
import type { Offer } from '../../../screen/index.ts';
import { attackOffer } from '../combat/attack.ts';
import { retreatOffer } from '../combat/rounds.ts';
import { isAwakeFor, mayAct } from '../common/acting.ts';
import { hasEscaped, isPresent, othersPresent } from '../common/status.ts';
import { fearOffer, invokeOffers } from '../fallout/invoking.ts';
import { buyOffer, pickUpOffer } from '../gear/getting.ts';
import { useOffers } from '../gear/using.ts';
import { fetchOffer } from '../gear/vehicles.ts';
import { douseSomeoneOffer } from '../harm/conditions.ts';
import { giveAidOffer, restOffer } from '../harm/healing.ts';
import { castOffers } from '../magic/casting.ts';
import { prepareOffers } from '../magic/spells.ts';
import { saveOffer } from '../saves/calling.ts';
import type { Character } from '../state.ts';
import type { LiminalContext } from '../types.ts';

/** These each take a fight's one action. */
function deedsOf(context: LiminalContext, character: Character): Offer[] {
  const { state } = context;
  const foes = state.foes.filter(isPresent);
  const others = othersPresent(state, character);
  const allies = others.filter((each) => mayAct(context, each));
  return some(
    foes.length > 0 && attackOffer(state, character, foes, allies),
    ...castOffers(state, character),
    giveAidOffer(state, others),
    douseSomeoneOffer(state, [character, ...others]),
    (state.round > 0 || foes.length > 0) && !hasEscaped(character) && retreatOffer(state, character),
  );
}

/** The ways to fill a slot, which are on the sheet too. */
export const gettingOffers = (context: LiminalContext, character: Character): Offer[] =>
  some(pickUpOffer(context, character), buyOffer(context, character), fetchOffer(context.state, character));

export function actionsOf(character: Character, context: LiminalContext): Offer[] {
  const { state } = context;
  if (!isAwakeFor(context, character)) return [];
  const acts = mayAct(context, character);
  const preparing = prepareOffers(state, character);
  const offers = some(
    saveOffer(character, acts),
    ...(acts ? deedsOf(context, character) : []),
    restOffer(state, character),
    // Else it would take the place of the big button that was just pressed.
    ...(acts ? preparing : folded(preparing)),
    ...useOffers(context, character),
    ...invokeOffers(context, character),
    fearOffer(character),
    ...folded(gettingOffers(context, character)),
  );
  return state.round ? attackFirst(offers) : offers;
}
