import type { Audience } from '../../../play/audience.ts';
import { follow } from '../../../play/prompts.ts';
import type { ArkhamTurn } from '../kit.ts';
import type { ArkhamRules } from '../settings.ts';
import type { Skill } from '../skills.ts';
import type { Blow, Person, Weapon } from '../state.ts';
import { sufferHorror, takeDamage } from './harm.ts';
import { isGone, obstacle } from './person.ts';

export const weaponsOf = ({ weapons, damage }: Person): Weapon[] => [
  ...weapons,
  { name: 'Unarmed', skill: 'melee', damage, horror: 0, extra: 0, range: 0 },
];

export const MOST_DAMAGE = 20;

/** What an attack may be said to deal. A player may claim as much as an everyday weapon does. */
export const mostStatedDamage = ({ role }: Audience, { settings }: ArkhamRules): number =>
  role === 'gm' || settings.playersEditNumbers ? MOST_DAMAGE : 2;

/** "2 damage and 1 horror" */
export const harmOf = ({ damage, horror }: Pick<Blow, 'damage' | 'horror'>): string =>
  [(damage || !horror) && `${damage} damage`, horror && `${horror} horror`].filter(Boolean).join(' and ');

/** A spell is dodged like any other attack from afar. */
export const reactionSkill = ({ skill }: Blow): Skill => (skill === 'melee' ? 'melee' : 'agility');

export function land(turn: ArkhamTurn, target: Person, { damage, horror }: Blow): void {
  if (damage) takeDamage(turn, target, damage);
  if (horror) sufferHorror(turn, target, horror);
}

/** A hit waits for the target's reaction, if they have a die for one. */
export function strike(turn: ArkhamTurn, target: Person, blow: Blow): void {
  if (isGone(target)) return;
  if (obstacle(turn.state, target, 'reaction')) land(turn, target, blow);
  else {
    follow(turn, { kind: 'reaction', subject: target.id, blow });
    turn.note(`${target.name} may react, or take the hit.`, { subject: target.id });
  }
}
