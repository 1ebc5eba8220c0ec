import { entersMoreThan } from '../../../dice/entered.ts';
import type { Thrown } from '../../../dice/throw.ts';
import { rollBeat, rolling, tellGm } from '../../../kit/index.ts';
import { isFoe, notNow, notUnderstood } from '../../../play/index.ts';
import type { RollBeat } from '../../../screen/index.ts';
import { dotted, namesOf } from '../../../text.ts';
import { hurtMonster, quartered } from '../body/harm.ts';
import { healHuman } from '../body/healing.ts';
import {
  armDivisor,
  bestStatistic,
  healable,
  isAlive,
  monstersOf,
  poolCalled,
  resistanceOf,
  spentOf,
} from '../body/pools.ts';
import type { Power } from '../cards/schema.ts';
import { proclaim } from '../narration/narrate.ts';
import { rangeOf, throwFor } from '../rolls/dice.ts';
import type { Fight, Fighter, Human, Monster, State } from '../state.ts';
import { type Statistic, scoreName } from '../stats.ts';
import type { DescentTurn } from '../types.ts';
import { dodges } from './dodge.ts';
import { recharge } from './stamina.ts';

// What a Human's basic attack, special or item does.

export interface Action {
  kind: 'attack' | 'special' | 'item';
  name: string;
  card: Power;
}

export interface Aim {
  who?: Fighter;
  pool?: string;
}

export const basicAttack = (human: Human, plus: Statistic = bestStatistic(human)): Action => ({
  kind: 'attack',
  name: 'Attack',
  card: { text: '', damage: '1d8', plus },
});

/** Arms weaken a Human's attacks. An item does what its card says. */
const divisorFor = (human: Human, { kind, card }: Action): number =>
  kind === 'item' || card.heal ? 1 : armDivisor(human);

/** A Human can know only the range beforehand: "7 to 14 damage". */
function forecast(human: Human, action: Action): string | undefined {
  const { damage, heal, plus } = action.card;
  const dice = damage ?? heal;
  if (!dice) return undefined;
  const ends = rangeOf(dice, plus && human[plus]).map((end) => Math.floor(end / divisorFor(human, action)));
  return `${[...new Set(ends)].join(' to ')} ${damage ? 'damage' : 'HP'}`;
}

function rollFor(turn: DescentTurn, human: Human, action: Action, dice: string): Thrown {
  const { plus, heal } = action.card;
  turn.odds(() => ({ odds: [], note: forecast(human, action) }));
  const roll = rolling(turn, heal ? 'healing' : 'damage');
  return throwFor(roll, dice, plus && { value: human[plus], name: scoreName(plus) });
}

function beatOf(human: Human, action: Action, thrown: Thrown, at: string, verdict: string): RollBeat {
  const label = action.kind === 'attack' ? `attacks ${at}` : `${action.name} · ${at}`;
  const does = action.kind === 'attack' ? label : `uses ${action.name} on ${at}`;
  const moment = action.kind === 'attack' ? undefined : action.kind;
  return rollBeat(human, { ...thrown, text: `${human.name} ${does}: ${verdict}.`, label, verdict, moment });
}

function monsterAimedAt(state: State, { who }: Aim): Monster {
  const standing = monstersOf(state);
  const [only, another] = standing;
  if (who && !isFoe(who)) notUnderstood('not-a-foe', `That is for monsters, and ${who.name} is a Human.`);
  if (who && !standing.includes(who)) notNow('not-fighting', `${who.name} is not in this fight.`);
  if (!who && another) notUnderstood('missing-part', `Which monster: ${namesOf(standing, 'or')}?`);
  return who ?? only ?? notNow('no-fight', 'There is no fight on.');
}

/** Damage is cut for disabled arms, then for a dodge, then by Resistance, and is rounded down at each step. */
function dealDamage(turn: DescentTurn, human: Human, action: Action, dice: string, monster: Monster, aim: Aim): void {
  const { everyPool, undodgeable, type } = action.card;
  const pool = poolCalled(monster, aim.pool);
  const called = pool !== monster.torso;
  if (called && (everyPool || undodgeable)) {
    const why = everyPool ? 'strikes every pool' : 'cannot be dodged, so it always goes to the Torso';
    notUnderstood('no-called-shot', `${action.name} ${why}. It makes no Called Shot.`);
  }
  const thrown = rollFor(turn, human, action, dice);
  const divisor = divisorFor(human, action);
  const dealt = Math.floor(thrown.total / divisor);
  const group = turn.id();
  const where = everyPool ? 'every pool' : `the ${pool.name}`;
  const at = monstersOf(turn.state).length > 1 ? `${where} of ${monster.name}` : where;
  const aside = divisor > 2 ? 'Quartered: no good arm' : divisor > 1 ? 'Halved: one good arm' : undefined;
  const target = dotted(monster.name, (called || everyPool) && where);
  const label = action.kind === 'attack' ? `attacks ${target}` : `uses ${action.name} on ${target}`;
  turn.show({ ...beatOf(human, action, thrown, at, `${dealt} damage`), label, aside, group, tone: 'good' });
  const drawn = !entersMoreThan(thrown.dice.length, turn.move);
  const dodged = !undodgeable && dodges(turn, monster, called, group, drawn);
  const resisted = resistanceOf(monster, type);
  if (resisted) tellGm(turn, `Resistance takes off ${resisted}.`);
  hurtMonster(turn, monster, everyPool ? 'every' : pool, Math.max(0, (dodged ? quartered(dealt) : dealt) - resisted));
}

function heal(turn: DescentTurn, human: Human, action: Action, dice: string, aim: Aim): void {
  const patient = aim.who ?? human;
  if (isFoe(patient)) notUnderstood('not-a-character', `${action.name} is for a Human, and ${patient.name} is not.`);
  if (!isAlive(patient)) notNow('dead', `${patient.name} is dead, and past healing.`);
  const pool = aim.pool ? poolCalled(patient, aim.pool) : (healable(patient)[0] ?? patient.torso);
  const what = `${patient.name}’s ${pool.name.toLowerCase()}`;
  if (!pool.hp) notNow('disabled', `${what} is disabled, and regains no HP. XP restores it between rooms.`);
  if (pool.hp === pool.max && !action.card.guard && !action.card.recharge) notNow('unhurt', `${what} is not hurt.`);
  const thrown = rollFor(turn, human, action, dice);
  turn.show({ ...beatOf(human, action, thrown, what, `${thrown.total} HP`), tone: 'good' });
  healHuman(turn, patient, pool, thrown.total);
}

export function takeAction(turn: DescentTurn, fight: Fight, human: Human, action: Action, aim: Aim): void {
  const { kind, name, card } = action;
  const monster = card.damage || card.stun ? monsterAimedAt(turn.state, aim) : undefined;
  if (monster && card.damage) dealDamage(turn, human, action, card.damage, monster, aim);
  else if (card.heal) heal(turn, human, action, card.heal, aim);
  else proclaim(turn, `${human.name}: ${name}`, card.text, { subject: human.id, tone: 'mind', moment: kind });
  if (monster && card.stun) monster.stunned = true;
  if (card.guard) {
    fight.guard += card.guard;
    const inAll = fight.guard > card.guard ? `, which makes +${fight.guard}` : '';
    turn.note(`Every Human gains +${card.guard} Dodge until this fight ends${inAll}.`, { tone: 'good' });
  }
  if (card.recharge) for (const special of spentOf(human)) recharge(turn, human, special);
}
