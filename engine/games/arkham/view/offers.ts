import { folded, some } from '../../../kit/index.ts';
import { isAsked, isFoe, isHidden, type PromptContent, subjectOf } from '../../../play/index.ts';
import type { Offer } from '../../../screen/index.ts';
import { dotted } from '../../../text.ts';
import { taskPrompt } from '../actions/ask.ts';
import { REVEALS } from '../actions/fields.ts';
import { isOffTurn, obstacle } from '../actions/obstacles.ts';
import { mostExtra } from '../actions/parts.ts';
import { rerollOffers } from '../actions/reroll.ts';
import { complexActionOffer, simpleActionOffer } from '../actions/roll.ts';
import { insightOf, isGone, isWounded } from '../cast/person.ts';
import { editHorror, editSheet, editSkills } from '../cast/set.ts';
import { attackOffers } from '../combat/attack.ts';
import { otherReactionOffer, reactionPrompt } from '../combat/reactions.ts';
import { armOffer } from '../combat/weapons.ts';
import { healingObstacle, hurtOffer, mendOffer } from '../harm/damage.ts';
import { healingOffers } from '../harm/healing.ts';
import { horrorOffer } from '../harm/horror.ts';
import { injureOffer, injuryPrompt } from '../harm/injuries.ts';
import { STRAIN_OFFER, strainObstacle } from '../harm/strain.ts';
import { drawbackPrompt, traumaPrompt } from '../harm/traumas.ts';
import { addSuccessOffers, ideaOffer } from '../insight.ts';
import { passOffer } from '../scenes/scenes.ts';
import type { Person, Prompt } from '../state.ts';
import type { ArkhamContext, ArkhamTable } from '../types.ts';

function diceOffers(person: Person, context: ArkhamContext): Offer[] {
  const { state } = context;
  // While an attack waits, any reaction would be the answer to that.
  if (isOffTurn(state, person) && !obstacle(state, person, 'reaction'))
    return isAsked(state, person, 'reaction') ? [] : [otherReactionOffer(person, context)];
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
  const withDice = diceOffers(person, context).map(warned);
  const others = some(
    !strainObstacle(context.state, person) && STRAIN_OFFER,
    ...addSuccessOffers(person, context),
    ...rerollOffers(person, context),
    insightOf(person) > 0 && ideaOffer(person, context),
  );
  // What costs an injury or insight never becomes the big button, which a player presses by habit.
  return [...withDice, ...(withDice.some(({ extra }) => !extra) ? others : folded(others))];
}

/** What the GM may do to an investigator or an NPC. */
export function gmOffers(person: Person, { rules }: ArkhamContext): Offer[] {
  if (isGone(person)) return [editSheet(person)];
  const offers = some(
    !isWounded(person) && hurtOffer(person),
    person.horror < person.maximum && horrorOffer(person),
    injureOffer(person, rules),
    !healingObstacle(person) && mendOffer(person),
    armOffer(person),
    editHorror(person),
    editSkills(person),
    editSheet(person),
  );
  return folded(offers);
}

export function promptContent(prompt: Prompt, { state, rules }: ArkhamTable): PromptContent {
  const person = subjectOf(state, prompt);
  // An investigator's prompt is one form, for their seat and for the GM.
  const most = mostExtra({ role: isFoe(person) ? 'gm' : 'seat' }, rules);
  switch (prompt.kind) {
    case 'task':
      return taskPrompt(state, person, prompt, most);
    case 'reaction':
      return reactionPrompt(state, person, prompt, most);
    case 'injury':
      return injuryPrompt(person);
    case 'trauma':
      return traumaPrompt(person, prompt);
    case 'drawback':
      return drawbackPrompt(person, prompt);
  }
}
