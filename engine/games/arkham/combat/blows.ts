import { follow, isHidden, whoIs } from '../../../play/index.ts';
import { obstacle } from '../actions/obstacles.ts';
import { isGone } from '../cast/person.ts';
import { takeDamage } from '../harm/damage.ts';
import { sufferHorror } from '../harm/horror.ts';
import type { Blow, Person, State } from '../state.ts';
import type { Skill } from '../stats.ts';
import type { ArkhamTurn } from '../types.ts';

/** Words what a blow deals: "2 damage and 1 horror". */
export const harmText = ({ damage, horror }: Pick<Blow, 'damage' | 'horror'>): string =>
  [(damage || !horror) && `${damage} damage`, horror && `${horror} horror`].filter(Boolean).join(' and ');

/** The attacker's name as it is now, if they are still at the table. */
export function attackerName(state: State, { by, from }: Blow): string {
  const attacker = whoIs(state, by);
  return attacker && !isHidden(attacker) ? attacker.name : from;
}

/** A spell is dodged like any other attack from afar. */
export const reactionSkill = ({ skill }: Blow): Skill => (skill === 'melee' ? 'melee' : 'agility');

export function landBlow(turn: ArkhamTurn, target: Person, { damage, horror }: Blow): void {
  if (damage) takeDamage(turn, target, damage);
  if (horror) sufferHorror(turn, target, horror);
}

/** A hit waits for the target's reaction, if they have a die for one. */
export function strike(turn: ArkhamTurn, target: Person, blow: Blow): void {
  if (isGone(target)) return;
  if (obstacle(turn.state, target, 'reaction')) landBlow(turn, target, blow);
  else {
    follow(turn, { kind: 'reaction', subject: target.id, blow });
    turn.note(`${target.name} may react, or take the hit.`, { subject: target.id });
  }
}
