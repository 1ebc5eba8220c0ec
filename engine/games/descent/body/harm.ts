import { keepHarm, tellGm } from '../../../kit/index.ts';
import { listed } from '../../../text.ts';
import { narrate, proclaim } from '../narration/narrate.ts';
import type { Fighter, Human, Monster, Pool } from '../state.ts';
import type { DescentTurn } from '../types.ts';
import { armDivisor, disabledOf, isAlive, isArm, isHalved, poolsOf, woundsOf } from './pools.ts';

export const quartered = (damage: number): number => Math.floor(damage / 4);

/** What a Called Shot has left over goes on to the Torso. Damage to every pool leaves nothing over. */
function subtract(who: Fighter, aim: Pool | 'every', damage: number): string {
  const spill = aim === 'every' || aim === who.torso ? 0 : Math.max(0, damage - aim.hp);
  const blows =
    aim === 'every' ? poolsOf(who).map((pool) => ({ pool, damage })) : [{ pool: aim, damage: damage - spill }];
  const landed = [...blows, { pool: who.torso, damage: spill }].filter((blow) => blow.damage && blow.pool.hp);
  for (const blow of landed) blow.pool.hp = Math.max(0, blow.pool.hp - blow.damage);
  return listed(landed.map((blow) => `${blow.damage} to the ${blow.pool.name} (${blow.pool.hp} left)`)) || 'no damage';
}

export function hurtHuman(turn: DescentTurn, human: Human, pool: Pool, damage: number): void {
  const { id: subject, name } = human;
  const wasSound = pool.hp > 0;
  const wounds = woundsOf(human);
  const text = `${name} takes ${subtract(human, pool, damage)}.`;
  keepHarm(turn, human, { part: 'hp', amount: woundsOf(human) - wounds, moment: 'wound' });
  turn.note(text, { subject, ...(damage > 0 && { tone: 'bad', moment: 'wound' }) });
  if (!isAlive(human)) {
    proclaim(turn, `${name} dies`, 'The House keeps them.', { subject, tone: 'bad', moment: 'death' });
  } else if (wasSound && !pool.hp) {
    const cost = isArm(pool)
      ? `Attacks deal ${armDivisor(human) > 2 ? 'a quarter of' : 'half'} their damage.`
      : 'Dodge drops by 1.';
    keepHarm(turn, human, { part: pool.name, amount: 1, moment: 'limb' });
    proclaim(turn, `${name}’s ${pool.name.toLowerCase()} is disabled`, cost, { subject, tone: 'bad', moment: 'limb' });
  }
}

export function announceSlain(turn: DescentTurn, { id: subject, name, defeat }: Monster): void {
  turn.state.script = [];
  const heading = { kicker: 'Slain', title: name, lead: `${name} is slain.` };
  narrate(turn, { ...heading, subject, tone: 'good', moment: 'foe-defeated' }, defeat);
}

/** The House alone learns the numbers. The table hears of a disabled pool, of half health and of death. */
export function hurtMonster(turn: DescentTurn, monster: Monster, aim: Pool | 'every', damage: number): void {
  const { id: subject, name } = monster;
  const [wasHalved, wereDisabled] = [isHalved(monster), disabledOf(monster)];
  tellGm(turn, `${name} takes ${subtract(monster, aim, damage)}.`);
  if (!isAlive(monster)) {
    announceSlain(turn, monster);
    return;
  }
  for (const limb of disabledOf(monster).filter((each) => !wereDisabled.includes(each))) {
    proclaim(turn, `${limb.name} disabled`, limb.card.disabled, { subject, tone: 'good', moment: 'foe-wounded' });
  }
  if (!wasHalved && isHalved(monster)) {
    proclaim(turn, `${name} falters`, 'Half health.', { subject, tone: 'good', moment: 'half-health' });
  }
}
