import { isFoe, isHidden, lapse, nextPrompt, notNow, settle, whoIs } from '../../../play/index.ts';
import type { Plate } from '../../../screen/index.ts';
import { isAlive, monstersOf, needsStamina, partyOf } from '../body/pools.ts';
import { gainXp } from '../humans/upgrades.ts';
import { proclaim } from '../narration/narrate.ts';
import { askOpenly, mustBeUnderWay, waitingFor } from '../phase.ts';
import { finishRoom } from '../rooms/deck.ts';
import type { Fight, Fighter, Prompt, State } from '../state.ts';
import type { DescentTurn } from '../types.ts';

const FIGHTING: Prompt['kind'][] = ['dodge', 'stamina', 'recover', 'turn'];

/** Turns go from the left of the House round to the House. */
const fightersOf = (state: State): Fighter[] => [...partyOf(state), ...monstersOf(state)];

export const whoIsUp = (state: State): Fighter | undefined => whoIs(state, state.fight?.order.at(-1));

export function turnOf({ fight, scene, active }: State, { id }: Fighter): Plate['turn'] {
  const up = fight ? fight.order.at(-1) : scene && active;
  return up === id ? 'now' : undefined;
}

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
  if (waiting.kind === 'stamina') notNow('stamina-first', `${who.name} rolls Stamina first.`, 'Write: roll');
  if (waiting.kind === 'recover')
    notNow('stamina-first', `${who.name} first picks a special to recover.`, 'Write: recover');
  nextPrompt(turn, 'turn');
  settle(turn, waiting);
  return state.fight;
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
function endFight(turn: DescentTurn, fight: Fight): void {
  const { state } = turn;
  const slain = state.foes.filter((monster) => !isHidden(monster) && !isAlive(monster)).map(({ id }) => id);
  // Whoever had yet to move keeps their move, should the fight go on.
  const recovering = fight.recovering || Boolean(waitingFor(state, 'turn'));
  state.won = slain.length ? { fight: { ...fight, recovering, rewarded: true }, slain } : null;
  state.fight = null;
  lapse(state, ({ kind }) => FIGHTING.includes(kind));
  if (state.won && !fight.rewarded) gainXp(turn, state.characters.filter(isAlive));
  else turn.note('The fight is over.');
  if (state.won && state.room === 'escape' && !state.deck.length) finishRoom(turn, state.room);
}

function startFight(turn: DescentTurn): Fight {
  const { state } = turn;
  const { won } = state;
  state.won = null;
  if (won && monstersOf(state).some(({ id }) => won.slain.includes(id))) {
    turn.note('The fight goes on.', { tone: 'bad' });
    return won.fight;
  }
  state.foes = state.foes.filter(isAlive);
  return { round: 1, order: [], recovering: false, guard: 0, quarry: null, rewarded: false };
}

/** A fight is on while a monster stands. The turn passes whenever nothing waits, so a dismissed prompt is a pass. */
export function advanceFight(turn: DescentTurn): void {
  const { state } = turn;
  if (!monstersOf(state).length) {
    if (state.fight) endFight(turn, state.fight);
    return;
  }
  if (!partyOf(state).length) return;
  state.fight ??= startFight(turn);
  while (!waitingFor(state, ...FIGHTING)) passTurn(turn, state.fight);
}
