import { isFoe, notNow, promptsOf, unmask } from '../../../play/index.ts';
import type { Character, Fighter, Save } from '../state.ts';
import type { LiminalTurn } from '../types.ts';
import { isKnown, isSaveFor, mustBeAble, mustBeInPlay } from './status.ts';

/** The character who does something that takes no action. Only the GM can do it for someone who is out cold. */
export function awakeActor(turn: LiminalTurn): Character {
  const character = mustBeInPlay(turn.actor());
  if (character.unconscious && turn.caller.role !== 'gm') notNow('unable', `${character.name} is out cold.`);
  return character;
}

/** Each has one action a round, after the save at the start of combat. The GM may act for someone who has none left. */
export function takeAction(turn: LiminalTurn, who: Fighter): void {
  mustBeAble(who);
  if (isFoe(who)) return;
  const { name, stance } = who;
  const owes = (cause: Save['cause']): boolean => promptsOf(turn.state, who).some((prompt) => isSaveFor(prompt, cause));
  if (owes('start')) notNow('save-first', `${name} must first make the DEX save for the start of combat.`);
  if (turn.caller.role !== 'gm') {
    if (owes('critical-damage')) notNow('save-first', `${name} must first make the save against critical damage.`);
    if (stance === 'slow')
      notNow('too-slow', `${name} was too slow at the start of combat, and acts in the next round.`);
    if (stance === 'acted') notNow('has-acted', `${name} has acted in this round, and acts again in the next.`);
  }
  if (turn.state.round) who.stance = 'acted';
}

/** A hidden foe is found out by dealing with someone whom the players know of, and never by another hidden one. */
export function unmaskAll(turn: LiminalTurn, actors: Fighter[], targets: Fighter[]): void {
  const [knownActor, knownTarget] = [actors.some(isKnown), targets.some(isKnown)];
  if (knownActor || knownTarget) for (const who of actors) unmask(turn, who);
  if (knownActor) for (const who of targets) unmask(turn, who);
}
