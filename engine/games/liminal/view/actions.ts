import { attackFirst, folded, some } from '../../../kit/index.ts';
import type { Offer } from '../../../screen/index.ts';
import { attackOffer } from '../combat/attack.ts';
import { retreatOffer } from '../combat/rounds.ts';
import { isAble, isGone, isPresent, othersPresent } from '../common/status.ts';
import { fearOffer, invokeOffers } from '../fallout/invoking.ts';
import { buyOffer, pickUpOffer } from '../gear/getting.ts';
import { useOffers } from '../gear/using.ts';
import { fetchOffer } from '../gear/vehicles.ts';
import { douseSomeoneOffer } from '../harm/conditions.ts';
import { giveAidOffer, restOffer } from '../harm/healing.ts';
import { castOffer } from '../magic/casting.ts';
import { mayPrepare, prepareOffer } from '../magic/spells.ts';
import { saveOffer } from '../saves/calling.ts';
import type { Character, State } from '../state.ts';
import type { LiminalContext } from '../types.ts';

function actionsWhileAble(state: State, character: Character): Offer[] {
  const foes = state.foes.filter(isPresent);
  const others = othersPresent(state, character);
  return some(
    foes.length > 0 && attackOffer(character, foes, others.filter(isAble)),
    castOffer(state, character),
    giveAidOffer(others),
    douseSomeoneOffer([character, ...others]),
    (state.round > 0 || foes.length > 0) && retreatOffer(character),
  );
}

export function actionsOf(character: Character, context: LiminalContext): Offer[] {
  const { state } = context;
  if (isGone(character) || (character.unconscious && context.audience.role !== 'gm')) return [];
  const offers = some(
    saveOffer(character),
    ...(isAble(character) ? actionsWhileAble(state, character) : []),
    restOffer(state, character),
    mayPrepare(state, character) && prepareOffer(state, character),
    ...useOffers(state, character),
    ...invokeOffers(context, character),
    fearOffer(character),
    ...folded(some(pickUpOffer(context), buyOffer(context), fetchOffer(state))),
  );
  return state.round ? attackFirst(offers) : offers;
}
