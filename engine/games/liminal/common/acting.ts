import { isFoe, notNow, promptsOf, unmask } from '../../../play/index.ts';
import type { Character, Fighter, Save, State } from '../state.ts';
import type { LiminalContext, LiminalTurn } from '../types.ts';
import { isAble, isGone, isKnown, isSaveFor, mustBeAble, mustBeInPlay } from './status.ts';

/** The character who does something that takes no action. Only the GM can do it for someone who is out cold. */
export function awakeActor(turn: LiminalTurn): Character {
  const character = mustBeInPlay(turn.actor());
  if (character.unconscious && turn.caller.role !== 'gm') notNow('unable', `${character.name} is out cold.`);
  return character;
}

/** Each has one action a round, after the save at the start of combat. The GM may act for someone who has none left. */
function whyNoAction(state: State, who: Character, gm: boolean): [code: string, message: string] | undefined {
  const { name, stance } = who;
  const owes = (cause: Save['cause']): boolean => promptsOf(state, who).some((prompt) => isSaveFor(prompt, cause));
  if (owes('start')) return ['save-first', `${name} must first make the DEX save for the start of combat.`];
  if (gm) return undefined;
  if (owes('critical-damage')) return ['save-first', `${name} must first make the save against critical damage.`];
  if (stance === 'slow')
    return ['too-slow', `${name} was too slow at the start of combat, and acts in the next round.`];
  const acted = stance === 'acted' || (stance === 'escaped' && who.retreated && state.round > 0);
  return acted ? ['has-acted', `${name} has acted in this round, and acts again in the next.`] : undefined;
}

export function takeAction(turn: LiminalTurn, who: Fighter): void {
  mustBeAble(who);
  if (isFoe(who)) return;
  const refusal = whyNoAction(turn.state, who, turn.caller.role === 'gm');
  if (refusal) notNow(...refusal);
  if (turn.state.round) who.stance = 'acted';
}

export const mayAct = ({ state, audience }: LiminalContext, character: Character): boolean =>
  isAble(character) && !whyNoAction(state, character, audience.role === 'gm');

export const isAwakeFor = ({ audience }: LiminalContext, character: Character): boolean =>
  !isGone(character) && (!character.unconscious || audience.role === 'gm');

/** What an action costs, for a button. */
export const actionCost = ({ round }: State): string | false => round > 0 && '1 action';

/** A hidden foe is found out by dealing with someone whom the players know of, and never by another hidden one. */
export function unmaskAll(turn: LiminalTurn, actors: Fighter[], targets: Fighter[]): void {
  const [knownActor, knownTarget] = [actors.some(isKnown), targets.some(isKnown)];
  if (knownActor || knownTarget) for (const who of actors) unmask(turn, who);
  if (knownActor) for (const who of targets) unmask(turn, who);
}
