import { sumOf } from '../../../dice/throw.ts';
import { isFoe, isHere, isHidden, unmask } from '../../../play/cast.ts';
import { notNow } from '../../../play/refusal.ts';
import { fold } from '../../../text.ts';
import type { ArkhamTurn } from '../kit.ts';
import type { Skill } from '../skills.ts';
import type { Injury, Person, Side, State } from '../state.ts';
import { skillsIn } from '../tables/rows.ts';
import { diceLeft, limitOf } from './pool.ts';

export const sideOf = (person: Person): Side => (isFoe(person) && person.stance !== 'ally' ? 'gm' : 'investigators');

export const isGone = ({ fate }: Person): boolean => fate !== 'ok';
export const isWounded = (person: Person): boolean => limitOf(person) === 0;
export const isStanding = (person: Person): boolean => !isGone(person) && !isWounded(person);

export const isPresent = (person: Person): boolean => !isGone(person) && isHere(person);

export const insightOf = (person: Person): number => (isFoe(person) ? 0 : person.insight);

export const partyHorror = ({ characters }: State): number =>
  sumOf(characters.map((each) => (isGone(each) ? 0 : each.horror)));

export const fateOf = ({ name, fate }: Person): string => `${name} is ${fate === 'lost' ? 'lost forever' : 'dead'}.`;

export function mustBeInPlay<T extends Person>(person: T): T {
  return isGone(person) ? notNow('out-of-play', fateOf(person)) : person;
}

/** Every pool is public, so a hidden NPC who acts or is acted on in the open comes on stream. */
export const expose = (turn: ArkhamTurn, person: Person): void => unmask(turn, person, 'revealed');

/** One acts on another. What passes between two hidden NPCs is a secret, since nobody is there to see it. */
export function meet(turn: ArkhamTurn, person: Person, other: Person): void {
  if (person !== other && isHidden(person) && isHidden(other)) turn.secret = true;
  expose(turn, person);
  expose(turn, other);
}

/** Even a secret roll reaches its roller's seat, which must not learn a hidden NPC's name. */
export const nameKnownTo = (person: Person, other: Person): string =>
  isHidden(other) && !isHidden(person) ? 'something unseen' : other.name;

/** The injury that keeps lost dice from coming back. */
export const unhealing = ({ injuries }: Person): Injury | undefined =>
  injuries.find(({ rule }) => rule === 'bleeding' || rule === 'coma' || rule === 'dying');

interface Circumstances {
  reaction?: boolean;
  /** The hurt arm or leg plays no part. */
  unhindered?: boolean;
}

/** The injuries that weigh on a roll. Copies of one count once. */
export function hindrances({ injuries }: Person, skill: Skill, { reaction, unhindered }: Circumstances = {}): Injury[] {
  return [...new Map(injuries.map((injury) => [fold(injury.name), injury])).values()].filter(
    ({ penalty, skills, rule }) => {
      if (!penalty || (unhindered && rule === 'limb')) return false;
      return skills ? skillsIn(skills).includes(skill) : !reaction;
    },
  );
}

/** The lowest face that succeeds. Whatever is taken off the dice, a 6 succeeds and a 1 fails. */
export function faceFor(person: Person, skill: Skill, circumstances?: Circumstances): number {
  const penalty = sumOf(hindrances(person, skill, circumstances).map((injury) => injury.penalty ?? 0));
  return Math.min(6, Math.max(2, person.skills[skill] + penalty));
}

export const isUp = ({ fight }: State, person: Person): boolean => fight?.up === sideOf(person);
export const isOffTurn = (state: State, person: Person): boolean => state.fight !== null && !isUp(state, person);

export const turnName = (side: Side): string => (side === 'gm' ? "the GM's turn" : "the investigators' turn");

export interface Obstacle {
  code: string;
  message: string;
}

/** Why they cannot spend dice on this now, if they cannot. */
export function obstacle(state: State, person: Person, deed: 'action' | 'reaction'): Obstacle | undefined {
  const { name } = person;
  const { fight } = state;
  if (isGone(person)) return { code: 'out-of-play', message: fateOf(person) };
  if (isWounded(person)) {
    const injury = unhealing(person);
    const way = injury ? `${injury.name} is treated` : sideOf(person) === 'gm' ? 'healed' : 'healed or strained';
    return { code: 'wounded', message: `${name} is wounded, and cannot act until ${way}.` };
  }
  if (fight && deed === 'action' && !isUp(state, person))
    return { code: 'out-of-turn', message: `It is ${turnName(fight.up)}, so ${name} can only react.` };
  if (fight && deed === 'reaction' && isUp(state, person))
    return { code: 'own-turn', message: `It is ${turnName(fight.up)}, and ${name} reacts only in the other side's.` };
  if (deed === 'action' && person.passed)
    return { code: 'passed', message: `${name} has passed, and keeps the dice that are left for reactions.` };
  if (!diceLeft(person))
    return {
      code: 'not-enough-dice',
      message: `${name} has no dice left until the next ${fight ? 'turn' : 'scene'} refills the pool.`,
    };
  return undefined;
}

export function refuse(why: Obstacle | undefined): void {
  if (why) notNow(why.code, why.message);
}
