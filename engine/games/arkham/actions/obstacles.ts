import { notNow, refusePrompt, whoActs } from '../../../play/index.ts';
import { fateText, isGone, isWounded, sideOf } from '../cast/person.ts';
import { diceLeft } from '../pool.ts';
import type { Injury, Person, Side, State } from '../state.ts';
import type { ArkhamTurn } from '../types.ts';

export const isUp = ({ fight }: State, person: Person): boolean => fight?.up === sideOf(person);

export const isOffTurn = (state: State, person: Person): boolean => state.fight !== null && !isUp(state, person);

export const turnName = (side: Side): string => (side === 'gm' ? "the GM's turn" : "the investigators' turn");

export interface Obstacle {
  code: string;
  message: string;
}

export const fatalInjury = ({ injuries }: Person): Injury | undefined => injuries.find(({ rule }) => rule === 'dying');

/** The injury that keeps lost dice from coming back. */
export const injuryInTheWay = ({ injuries }: Person): Injury | undefined =>
  injuries.find(({ rule }) => rule === 'bleeding' || rule === 'coma' || rule === 'dying');

function woundedText(state: State, person: Person): string {
  const { name } = person;
  const fatal = fatalInjury(person);
  if (fatal) return `${name} is dying, and cannot act until ${fatal.name} is treated.`;
  const until = `${name} is wounded, and cannot act until`;
  const injury = injuryInTheWay(person);
  if (injury) return `${until} ${injury.name} is treated.`;
  if (sideOf(person) === 'gm' || person.strained) return `${until} healed.`;
  const tooLate = state.fight && (isOffTurn(state, person) || person.acted || person.passed);
  return `${until} healed or strained.${tooLate ? " Straining must wait for the investigators' next turn." : ''}`;
}

/** Says why someone cannot spend dice now. Both the buttons and the refusals follow from it. */
export function obstacle(state: State, person: Person, kind: 'action' | 'reaction'): Obstacle | undefined {
  const { name } = person;
  const { fight } = state;
  if (isGone(person)) return { code: 'out-of-play', message: `${fateText(person)}.` };
  if (isWounded(person)) return { code: 'wounded', message: woundedText(state, person) };
  if (fight && kind === 'action' && !isUp(state, person))
    return { code: 'out-of-turn', message: `It is ${turnName(fight.up)}, so ${name} can only react.` };
  if (fight && kind === 'reaction' && isUp(state, person))
    return { code: 'own-turn', message: `It is ${turnName(fight.up)}, and ${name} reacts only in the other side's.` };
  if (kind === 'action' && person.passed)
    return { code: 'passed', message: `${name} has passed, and keeps the dice that are left for reactions.` };
  if (!diceLeft(person))
    return {
      code: 'not-enough-dice',
      message: `${name} has no dice left until ${fight ? "their side's next turn" : 'the next scene'} refills the pool.`,
    };
  return undefined;
}

export function refuse(why: Obstacle | undefined): void {
  if (why) notNow(why.code, why.message);
}

/** What the GM asks for in the other side's turn is a reaction. */
export const obstacleToAsking = (state: State, person: Person): Obstacle | undefined =>
  obstacle(state, person, isOffTurn(state, person) ? 'reaction' : 'action');

/** The investigator or NPC who acts, in a command that answers no prompt. */
export function unpromptedActor(turn: ArkhamTurn): Person {
  refusePrompt(turn);
  return whoActs(turn);
}
