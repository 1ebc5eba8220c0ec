import { follow } from '../../../play/prompts.ts';
import { HOURS_IN_A_DAY, woundName } from '../characters/character.ts';
import { PLAIN_APPROACH } from '../prompts/waiting.ts';
import type { Action, Character } from '../state.ts';
import type { HouseTurn } from '../types.ts';
import { fallUnconscious, perish, survive } from '../wounds/dying.ts';
import { healWound } from '../wounds/wounds.ts';
import { hitsOf, succeeded } from './dice.ts';
import { woundOf } from './ratings.ts';

/** Applies what follows from a settled roll, and says whether anything did. */
export function applyConsequences(turn: HouseTurn, character: Character, action: Action): boolean {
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
