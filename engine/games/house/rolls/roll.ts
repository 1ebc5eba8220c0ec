import { banner } from '../../../kit/index.ts';
import { follow, lapse, notNow, promptsOf, settle } from '../../../play/index.ts';
import { HOURS_IN_A_DAY, woundName } from '../characters/character.ts';
import { PLAIN_APPROACH, temptationOf } from '../prompts/waiting.ts';
import type { Action, Approach, Character, Task } from '../state.ts';
import { houseActs } from '../the-house/acts.ts';
import { gainDoom } from '../the-house/doom.ts';
import type { HouseTurn } from '../types.ts';
import { fallUnconscious, healWound, perish, survive } from '../wounds/wounds.ts';
import { actionBeat } from './beat.ts';
import {
  hitsOf,
  houseWouldHelp,
  isAutomatic,
  isNpcRoll,
  makesHouseAct,
  mayCallAfter,
  oddsOf,
  rolled,
  succeeded,
  tempts,
} from './dice.ts';
import { actionFor, woundOf } from './ratings.ts';

/** Applies what follows from a settled roll, and says whether anything did. */
function applyConsequences(turn: HouseTurn, character: Character, action: Action): boolean {
  const { task } = action;
  const subject = character.id;
  const success = succeeded(action);
  switch (task.kind) {
    case 'action':
      return false;
    case 'attack': {
      const hits = hitsOf(action);
      const targets = task.targets.filter((_, at) => hits[at]);
      if (success) follow(turn, { kind: 'deal', subject, targets, rating: action.rating, once: action.once });
      return success;
    }
    case 'defence': {
      const approach = { ...PLAIN_APPROACH, label: action.label };
      if (!success) follow(turn, { kind: 'suffer', subject, attacker: task.attacker, track: task.track, approach });
      return !success;
    }
    case 'endure':
      if (!success) fallUnconscious(turn, character, task.track);
      return !success;
    case 'death':
      if (success) survive(turn, character);
      else perish(turn, character, task.track);
      return true;
    case 'recover': {
      const hurt = woundOf(turn.state, task);
      if (hurt && success) healWound(turn, hurt.patient, hurt.wound);
      else if (hurt?.patient === character && !task.medic) {
        hurt.wound.lockedUntil = turn.state.hour + HOURS_IN_A_DAY;
        turn.note(`Rest cannot help the ${woundName(hurt.wound)} for ${HOURS_IN_A_DAY} hours.`, { subject });
      }
      return true;
    }
  }
}

export function rollAction(turn: HouseTurn, character: Character, task: Task, approach: Approach, call: boolean): void {
  const { rules } = turn;
  if (call && isNpcRoll(task))
    notNow('no-call', "This is the medic's roll, and only a character can call upon the house.");
  const ready: Action = {
    ...actionFor(turn, character, task, approach),
    called: call ? 'before' : 'no',
    secret: turn.secret,
  };
  turn.odds(() => oddsOf(ready, rules));
  const action = isAutomatic(ready) ? ready : rolled(ready, turn.roll);
  turn.show({ ...actionBeat(turn, character, action), group: approach.group });

  if (call && action.faces.length) gainDoom(turn, character);
  action.houseActed = makesHouseAct(action, rules);
  if (action.houseActed) houseActs(turn);

  if (tempts(action, rules)) {
    character.latest = action;
    follow(turn, { kind: 'temptation', subject: character.id });
    return;
  }
  const applied = applyConsequences(turn, character, action);
  // An attack that hit some of its targets stays open until its damage is rolled.
  character.latest = (applied ? houseWouldHelp : mayCallAfter)(action, rules) ? action : null;
}

/** The House Die joins the sum, for a Doom and an act of the house. */
export function callUponHouse(turn: HouseTurn, character: Character): void {
  const open = character.latest;
  if (turn.rules.settings.callOnlyBefore && !temptationOf(turn.state, character)) {
    notNow('call-first', 'At this table the house is called upon before the roll: roll vs 3 call');
  }
  if (!open)
    notNow(
      'nothing-open',
      `${character.name} has no roll that the house could still help. To call before rolling: roll call`,
    );
  const action: Action = { ...open, called: 'after' };
  turn.secret ||= open.secret;
  const temptation = temptationOf(turn.state, character);
  character.latest = null;
  const partHit = open.task.kind === 'attack' && houseWouldHelp(open, turn.rules) && !temptation;
  const superseded = partHit ? promptsOf(turn.state, character).find(({ kind }) => kind === 'deal') : temptation;
  lapse(turn.state, (prompt) => prompt === superseded);

  turn.show(actionBeat(turn, character, action));
  gainDoom(turn, character);
  if (!open.houseActed) houseActs(turn);
  applyConsequences(turn, character, action);
}

export function acceptFailure(turn: HouseTurn, character: Character): void {
  const temptation = temptationOf(turn.state, character);
  const action = character.latest;
  if (!temptation || !action) notNow('nothing-open', `The house is offering ${character.name} nothing.`);
  settle(turn, temptation);
  character.latest = null;
  const title = `${character.name} refuses the house`;
  banner(turn, title, {
    text: `${title}, and fails.`,
    aside: 'The failure stands',
    subject: character.id,
    moment: 'refusal',
  });
  applyConsequences(turn, character, action);
}

/** A roll that answers no prompt accepts the failure that the house was offering to help with. */
export function dropTemptation(turn: HouseTurn, character: Character): void {
  const temptation = temptationOf(turn.state, character);
  if (!temptation) return;
  if (character.status !== 'ok') notNow('tempted', `${character.name} must first call or accept.`);
  // What follows from a temptation is as secret as it was, whatever this roll is.
  const { secret } = turn;
  turn.secret = false;
  if (temptation.secret) turn.privately(character, () => acceptFailure(turn, character));
  else acceptFailure(turn, character);
  turn.secret = secret;
}
