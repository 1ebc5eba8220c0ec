import { sumOf } from '../../../dice/throw.ts';
import { isFoe, notNow, notUnderstood } from '../../../play/index.ts';
import { calledSo, fold, namesOf, sentence } from '../../../text.ts';
import { PHYSICAL } from '../cards/schema.ts';
import type { Fighter, Human, Monster, Pool, State } from '../state.ts';
import { type Score, STATISTICS, type Statistic } from '../stats.ts';
import type { DescentTurn } from '../types.ts';

// The pools of HP that make up a body, and what follows from the state that they are in.

export const isAlive = ({ torso }: Fighter): boolean => torso.hp > 0;

export const isHalved = ({ torso }: Fighter): boolean => torso.hp * 2 <= torso.max;

export const isArm = ({ name }: Pool): boolean => name.endsWith('arm');

export const poolsOf = ({ torso, limbs }: Fighter): Pool[] => [torso, ...limbs];

export const woundsOf = (who: Fighter): number => sumOf(poolsOf(who).map(({ hp, max }) => max - hp));

/** The Humans who take turns, in their order from the left of the House. */
export const partyOf = (state: State): Human[] => state.characters.filter((human) => isAlive(human) && !human.away);

export const monstersOf = (state: State): Monster[] =>
  state.foes.filter((foe) => isAlive(foe) && foe.seen !== 'hidden');

export function livingActor(turn: DescentTurn): Human {
  const human = turn.actor();
  return isAlive(human) ? human : notNow('dead', `${human.name} is dead.`);
}

export function poolCalled(who: Fighter, name: string | undefined): Pool {
  const pools = poolsOf(who);
  const pool = name === undefined ? who.torso : calledSo(pools, name);
  return (
    pool ??
    notUnderstood(
      'unknown-pool',
      [`${who.name} has no ${name}`, `Pick ${namesOf(pools, 'or')}`].map(sentence).join(' '),
    )
  );
}

/** A pool at 0 regains nothing, and nor does a full one. */
export const healable = (who: Fighter): Pool[] => poolsOf(who).filter(({ hp, max }) => hp > 0 && hp < max);

export const disabledOf = <T extends Pool>({ limbs }: { limbs: T[] }): T[] => limbs.filter(({ hp }) => hp === 0);

/** What a monster's disabled pools add to one of its numbers. */
export const changeIn = (monster: Monster, number: 'dodge' | 'stamina' | 'damage' | 'resistance'): number =>
  sumOf(disabledOf(monster).map(({ card }) => card[number] ?? 0));

/** A score after what disabled pools and the fight have added or taken away. */
export function scoreOf(state: State, who: Fighter, score: Score): number {
  if (isFoe(who)) {
    if (score !== 'dodge' && score !== 'stamina')
      notUnderstood('no-statistic', 'A monster has only Dodge and Stamina.');
    return Math.max(0, who[score] + changeIn(who, score));
  }
  if (score !== 'dodge') return who[score];
  const legs = disabledOf(who).filter((limb) => !isArm(limb));
  return Math.max(0, who.dodge - legs.length + (state.fight?.guard ?? 0));
}

export const bestStatistic = (human: Human): Statistic =>
  STATISTICS.reduce((best, each) => (human[each] > human[best] ? each : best));

/** One disabled arm halves a Human's damage, and two quarter it. */
export const armDivisor = (human: Human): number => 2 ** disabledOf(human).filter(isArm).length;

export function resistanceOf(monster: Monster, type = PHYSICAL): number {
  const { amount, against, onlyAtHalfHealth } = monster.resistance;
  const holds = (against?.map(fold).includes(fold(type)) ?? true) && (!onlyAtHalfHealth || isHalved(monster));
  return holds ? Math.max(0, amount + changeIn(monster, 'resistance')) : 0;
}

export const hasSpecial = (monster: Monster): boolean =>
  monster.special !== undefined && !disabledOf(monster).some(({ card }) => card.stopsSpecial);

export const readySpecial = (monster: Monster): Monster['special'] =>
  monster.charged && hasSpecial(monster) ? monster.special : undefined;

export const spentOf = (human: Human): Human['specials'] => human.specials.filter(({ charged }) => !charged);

export const needsStamina = (who: Fighter): boolean =>
  isFoe(who) ? hasSpecial(who) && !who.charged : spentOf(who).length > 0;
