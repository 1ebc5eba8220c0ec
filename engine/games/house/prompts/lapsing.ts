import { deathRollTrack, isGone } from '../characters/character.ts';
import { asOpponent, foeOf } from '../foes/foe.ts';
import { isNpcRoll } from '../rolls/dice.ts';
import { woundOf } from '../rolls/ratings.ts';
import type { Action, Character, Opponent, Prompt, State, Task } from '../state.ts';
import type { HouseTurn } from '../types.ts';
import { PLAIN_APPROACH, urgency } from './waiting.ts';

const stands = (state: State, opponent: Opponent): boolean =>
  !opponent.foe || foeOf(state, opponent)?.defeated === false;

function makesSense(state: State, character: Character, task: Task): boolean {
  switch (task.kind) {
    case 'action':
      return true;
    case 'attack':
      return task.targets.some((target) => stands(state, target));
    case 'defence':
      return stands(state, task.attacker);
    case 'endure':
      return !character.falls.some(({ track }) => track === task.track);
    case 'death':
      return deathRollTrack(character) !== undefined;
    case 'recover': {
      const wound = woundOf(state, task)?.wound;
      return (
        wound !== undefined &&
        (task.medic !== undefined || task.patient !== character.id || wound.lockedUntil <= state.hour)
      );
    }
  }
}

/** A blow that was not dodged still lands when its foe falls. */
const staysOpen = (state: State, character: Character, { task }: Action): boolean =>
  !isGone(character) && (task.kind === 'defence' || makesSense(state, character, task));

function stillWaits(state: State, prompt: Prompt, character: Character): boolean {
  if (isGone(character)) return false;
  if (prompt.kind === 'deal') return prompt.targets.some((target) => stands(state, target));
  if (prompt.kind === 'temptation') return staysOpen(state, character, prompt.roll);
  if (prompt.kind === 'suffer') return true;
  // Rest ends with consciousness, unless a medic is doing the work.
  const resting = prompt.task.kind === 'recover' && !isNpcRoll(prompt.task);
  return makesSense(state, character, prompt.task) && !(resting && character.status !== 'ok');
}

/** A prompt keeps up with a foe that the GM has corrected, or that has fallen. */
function followFoes(state: State, prompt: Prompt): void {
  const about = prompt.kind === 'task' ? prompt.task : prompt;
  if ('targets' in about) about.targets = about.targets.filter((target) => stands(state, target));
  for (const opponent of 'targets' in about ? about.targets : 'attacker' in about ? [about.attacker] : []) {
    const foe = foeOf(state, opponent);
    if (foe) Object.assign(opponent, asOpponent(foe));
  }
}

/** The unconscious do not dodge, and their death roll follows their worst wound. */
function whileUnconscious(prompt: Prompt, character: Character): Prompt {
  if (prompt.kind !== 'task') return prompt;
  const { id, subject, secret, task, approach } = prompt;
  if (task.kind === 'death') return { ...prompt, task: { ...task, track: deathRollTrack(character) ?? task.track } };
  if (task.kind !== 'defence') return prompt;
  const { attacker, track } = task;
  return {
    id,
    subject,
    secret,
    kind: 'suffer',
    attacker,
    track,
    approach: { ...PLAIN_APPROACH, label: approach.label },
  };
}

/** Runs after every command. It drops the prompts and the open rolls that have lost their point, and sorts the rest. */
export function lapsePrompts({ state }: HouseTurn): void {
  for (const character of state.characters) {
    if (character.latest && !staysOpen(state, character, character.latest)) character.latest = null;
  }
  state.prompts = state.prompts.flatMap((prompt) => {
    const character = state.characters.find(({ id }) => id === prompt.subject);
    if (!character || !stillWaits(state, prompt, character)) return [];
    followFoes(state, prompt);
    return character.status === 'unconscious' ? whileUnconscious(prompt, character) : prompt;
  });
  state.prompts.sort((a, b) => urgency(b) - urgency(a));
}
