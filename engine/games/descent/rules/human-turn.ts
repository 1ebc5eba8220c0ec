import type { Thrown } from '../../../dice/throw.ts';
import { rollBeat } from '../../../kit/showing.ts';
import { isFoe } from '../../../play/cast.ts';
import { notNow, notUnderstood } from '../../../play/refusal.ts';
import type { RollBeat } from '../../../screen/beats.ts';
import { namesOf } from '../../../text.ts';
import type { Power, Statistic } from '../cards/schema.ts';
import type { DescentTurn } from '../kit.ts';
import type { Fight, Fighter, Human, Monster, State } from '../state.ts';
import {
  armDivisor,
  bestStatistic,
  healable,
  isAlive,
  monstersOf,
  poolCalled,
  resistanceOf,
  scoreName,
  spentOf,
} from './body.ts';
import { rangeOf, rollAgainst, throwFor } from './checks.ts';
import { recharge } from './fight.ts';
import { healHuman, hurtMonster, quartered } from './harm.ts';
import { proclaim, tellHouse } from './telling.ts';

/** A basic attack, a special or an item. */
interface Move {
  kind: 'attack' | 'special' | 'item';
  name: string;
  card: Power;
}

export interface Aim {
  who?: Fighter;
  pool?: string;
}

export const basicAttack = (human: Human, plus: Statistic = bestStatistic(human)): Move => ({
  kind: 'attack',
  name: 'Attack',
  card: { text: '', damage: '1d8', plus },
});

/** Arms weaken a Human's attacks. An item does what its card says. */
const divisorFor = (human: Human, { kind, card }: Move): number =>
  kind === 'item' || card.heal ? 1 : armDivisor(human);

/** "7 to 14 damage": all that a Human can know beforehand. */
function forecast(human: Human, move: Move): string | undefined {
  const { damage, heal, plus } = move.card;
  const dice = damage ?? heal;
  if (!dice) return undefined;
  const ends = rangeOf(dice, plus && human[plus]).map((end) => Math.floor(end / divisorFor(human, move)));
  return `${[...new Set(ends)].join(' to ')} ${damage ? 'damage' : 'HP'}`;
}

function rollFor(turn: DescentTurn, human: Human, move: Move, dice: string): Thrown {
  const { plus } = move.card;
  turn.odds(() => ({ odds: [], note: forecast(human, move) }));
  return throwFor(turn, dice, plus && { value: human[plus], name: scoreName(plus) });
}

function beatOf(human: Human, move: Move, thrown: Thrown, at: string, verdict: string): RollBeat {
  const label = move.kind === 'attack' ? `attacks ${at}` : `${move.name} · ${at}`;
  const does = move.kind === 'attack' ? label : `uses ${move.name} on ${at}`;
  const moment = move.kind === 'attack' ? undefined : move.kind;
  return rollBeat(human, thrown, { text: `${human.name} ${does}: ${verdict}.`, label, verdict, moment });
}

function monsterAimedAt(state: State, { who }: Aim): Monster {
  const standing = monstersOf(state);
  const [only, another] = standing;
  if (who && !isFoe(who)) notUnderstood('not-a-foe', `That is for monsters, and ${who.name} is a Human.`);
  if (who && !standing.includes(who)) notNow('not-fighting', `${who.name} is not in this fight.`);
  if (!who && another) notUnderstood('missing-part', `Which monster: ${namesOf(standing, 'or')}?`);
  return who ?? only ?? notNow('no-fight', 'There is no fight on.');
}

/** Arms, then a dodge's quarter, then Resistance, rounding down at each step. */
function strike(turn: DescentTurn, human: Human, move: Move, dice: string, monster: Monster, aim: Aim): void {
  const { everyPool, undodgeable, type } = move.card;
  const pool = poolCalled(monster, aim.pool);
  const called = pool !== monster.torso;
  if (called && (everyPool || undodgeable)) {
    const why = everyPool ? 'strikes every pool' : 'cannot be dodged, so it always goes to the Torso';
    notUnderstood('no-called-shot', `${move.name} ${why}. It makes no Called Shot.`);
  }
  const thrown = rollFor(turn, human, move, dice);
  const divisor = divisorFor(human, move);
  const dealt = Math.floor(thrown.total / divisor);
  const group = turn.id();
  const at = everyPool ? 'every pool' : `the ${pool.name}`;
  const aside =
    divisor > 2 ? 'A quarter, with both arms disabled' : divisor > 1 ? 'Half, with an arm disabled' : undefined;
  const beat = beatOf(
    human,
    move,
    thrown,
    monstersOf(turn.state).length > 1 ? `${at} of ${monster.name}` : at,
    `${dealt} damage`,
  );
  turn.show({ ...beat, aside, group });
  const dodged =
    !undodgeable && rollAgainst(turn, monster, 'dodge', { bonus: Number(called), verdicts: ['Dodged', 'Hit'], group });
  const resisted = resistanceOf(monster, type);
  if (resisted) tellHouse(turn, `Resistance takes off ${resisted}.`);
  hurtMonster(turn, monster, everyPool ? 'every' : pool, Math.max(0, (dodged ? quartered(dealt) : dealt) - resisted));
}

function heal(turn: DescentTurn, human: Human, move: Move, dice: string, aim: Aim): void {
  const patient = aim.who ?? human;
  if (isFoe(patient)) notUnderstood('not-a-character', `${move.name} is for a Human, and ${patient.name} is not.`);
  if (!isAlive(patient)) notNow('dead', `${patient.name} is dead, and past healing.`);
  const pool = aim.pool ? poolCalled(patient, aim.pool) : (healable(patient)[0] ?? patient.torso);
  const what = `${patient.name}’s ${pool.name.toLowerCase()}`;
  if (!pool.hp) notNow('disabled', `${what} is disabled, and regains no HP. XP restores it between rooms.`);
  if (pool.hp === pool.max && !move.card.guard && !move.card.recharge) notNow('unhurt', `${what} is not hurt.`);
  const thrown = rollFor(turn, human, move, dice);
  turn.show({ ...beatOf(human, move, thrown, what, `${thrown.total} HP`), tone: 'good' });
  healHuman(turn, patient, pool, thrown.total);
}

export function makeMove(turn: DescentTurn, fight: Fight, human: Human, move: Move, aim: Aim): void {
  const { card } = move;
  const monster = card.damage || card.stun ? monsterAimedAt(turn.state, aim) : undefined;
  if (monster && card.damage) strike(turn, human, move, card.damage, monster, aim);
  else if (card.heal) heal(turn, human, move, card.heal, aim);
  else proclaim(turn, `${human.name}: ${move.name}`, card.text, { subject: human.id, tone: 'mind', moment: move.kind });
  if (monster && card.stun) monster.stunned = true;
  if (card.guard) {
    fight.guard += card.guard;
    const inAll = fight.guard > card.guard ? `, which makes +${fight.guard}` : '';
    turn.note(`Every Human gains +${card.guard} Dodge until this fight ends${inAll}.`, { tone: 'good' });
  }
  if (card.recharge) for (const special of spentOf(human)) recharge(turn, human, special);
}
