import { isFoe, isHidden, whoIs } from '../../../play/cast.ts';
import { ask, lapse, nextPrompt, settle } from '../../../play/prompts.ts';
import { notNow } from '../../../play/refusal.ts';
import type { DescentTurn } from '../kit.ts';
import type { Fight, Fighter, Human, Prompt, State } from '../state.ts';
import { isAlive, monstersOf, needsStamina, partyOf, spentOf } from './body.ts';
import { rollAgainst } from './checks.ts';
import { finishRoom, mustBeUnderWay } from './explore.ts';
import { gainXp } from './scene.ts';
import { askOpenly, proclaim, waitingFor } from './telling.ts';

const FIGHTING: Prompt['kind'][] = ['dodge', 'stamina', 'recover', 'turn'];

/** From the left of the House round to the House. */
const fightersOf = (state: State): Fighter[] => [...partyOf(state), ...monstersOf(state)];

export const whoIsUp = (state: State): Fighter | undefined => whoIs(state, state.fight?.order.at(-1));

/** Spends the turn of whoever makes a move, or says why it is not theirs. */
export function takeTurn(turn: DescentTurn, who: Fighter): Fight {
  const { state } = turn;
  mustBeUnderWay(state);
  if (!isAlive(who)) notNow('dead', `${who.name} is dead.`);
  if (!state.fight) notNow('no-fight', 'There is no fight on.');
  const waiting = waitingFor(state, ...FIGHTING);
  const other = whoIs(state, waiting?.subject);
  if (!partyOf(state).length) notNow('no-humans', 'No living Human is at the table.');
  // What the fight waits for may be a secret.
  if (!waiting || !other) notNow('not-your-turn', `It is not ${who.name}’s turn yet.`);
  if (waiting.kind === 'dodge') notNow('not-your-turn', `${other.name} must dodge first.`);
  if (other !== who) notNow('not-your-turn', `It is ${other.name}’s turn, not ${who.name}’s.`);
  if (waiting.kind === 'stamina') notNow('stamina-first', `${who.name} rolls Stamina first: roll`);
  if (waiting.kind === 'recover') notNow('stamina-first', `${who.name} first picks a special to recover: recover`);
  nextPrompt(turn, 'turn');
  settle(turn, waiting);
  return state.fight;
}

export function recharge(turn: DescentTurn, human: Human, special: Human['specials'][number]): void {
  special.charged = true;
  turn.note(`${human.name} recovers ${special.name}.`, { subject: human.id, tone: 'good' });
}

/** One roll, however many specials are spent, and a success recovers one. */
export function rollStamina(turn: DescentTurn, who: Fighter): void {
  if (!rollAgainst(turn, who, 'stamina', { verdicts: ['Recovers', 'Still spent'] })) return;
  if (isFoe(who)) {
    who.charged = true;
    return;
  }
  const [special, another] = spentOf(who);
  if (another) ask(turn, { kind: 'recover', subject: who.id });
  else if (special) recharge(turn, who, special);
}

function passTurn(turn: DescentTurn, fight: Fight): void {
  const fighters = fightersOf(turn.state);
  const up = fighters.find(({ id }) => id === fight.order.at(-1));
  const resumes = fight.recovering && up;
  fight.recovering = false;
  if (resumes) {
    askOpenly(turn, { kind: 'turn', subject: up.id });
    return;
  }
  const next = fighters.find(({ id }) => !fight.order.includes(id));
  if (!next) {
    fight.round++;
    fight.order = [];
    return;
  }
  fight.order.push(next.id);
  if (isFoe(next) && next.stunned) {
    next.stunned = false;
    proclaim(turn, 'Held fast', `${next.name} loses its turn.`, { subject: next.id, tone: 'good' });
    return;
  }
  fight.recovering = needsStamina(next);
  askOpenly(turn, { kind: fight.recovering ? 'stamina' : 'turn', subject: next.id });
}

/** A fight that ends because the House took the monster away earns nothing. */
function endFight(turn: DescentTurn): void {
  const { state } = turn;
  state.fight = null;
  lapse(state, ({ kind }) => FIGHTING.includes(kind));
  const won = state.foes.some((monster) => !isHidden(monster) && !isAlive(monster));
  if (won) gainXp(turn, state.characters.filter(isAlive));
  else turn.note('The fight is over.');
  if (won && state.room === 'escape' && !state.deck.length) finishRoom(turn, state.room);
}

/** A fight is on while a monster stands. The turn passes whenever nothing waits, so a dismissed prompt is a pass. */
export function tidyFight(turn: DescentTurn): void {
  const { state } = turn;
  if (!monstersOf(state).length) {
    if (state.fight) endFight(turn);
    return;
  }
  if (!partyOf(state).length) return;
  if (!state.fight) {
    state.foes = state.foes.filter(isAlive);
    state.fight = { round: 1, order: [], recovering: false, guard: 0, quarry: null };
  }
  while (!waitingFor(state, ...FIGHTING)) passTurn(turn, state.fight);
}
