import { promptsOf } from '../../../play/prompts.ts';
import { notNow } from '../../../play/refusal.ts';
import type { Character, Prompt, State, Task } from '../state.ts';
import { isNpcRoll } from './action.ts';

// What waits for a character, and what has to come first.

export const isFor =
  (kind: Task['kind']) =>
  (prompt: Prompt): boolean =>
    prompt.kind === 'task' && prompt.task.kind === kind;

export const isDamage = ({ kind }: Prompt): boolean => kind === 'deal' || kind === 'suffer';

export const temptationOf = (state: State, character: Character): Prompt | undefined =>
  character.latest ? promptsOf(state, character).find(({ kind }) => kind === 'temptation') : undefined;

/** A roll of this kind has failed, and waits for `call` or `accept`. */
export const isTemptedOver = (state: State, character: Character, kind: Task['kind']): boolean =>
  character.latest?.task.kind === kind && temptationOf(state, character) !== undefined;

/** A roll of this kind is asked for, or is made and not yet settled. */
export const isUnsettled = (state: State, character: Character, kind: Task['kind']): boolean =>
  promptsOf(state, character).some(isFor(kind)) || isTemptedOver(state, character, kind);

/** Whether answering it is an action, which has to wait for a roll to stay conscious. */
export const takesAction = (prompt: Prompt): boolean =>
  prompt.kind === 'task' && prompt.task.kind !== 'endure' && prompt.task.kind !== 'death' && !isNpcRoll(prompt.task);

/** Prompts are kept in this order: temptations, rolls to stay conscious, and then the rest. */
export const urgency = (prompt: Prompt): number => (prompt.kind === 'temptation' ? 2 : Number(isFor('endure')(prompt)));

/** Whether it has to wait for another. Views ask this of every prompt, so it reads no further than the urgent ones. */
export function isHeld({ prompts }: State, prompt: Prompt, character: Character): boolean {
  if (prompt.kind === 'temptation') return false;
  const least = takesAction(prompt) ? 1 : 2;
  const first = prompts.find((each) => each.subject === character.id || urgency(each) < least);
  return first !== undefined && urgency(first) >= least;
}

export function mustHaveEndured(state: State, character: Character): void {
  const { name } = character;
  if (isTemptedOver(state, character, 'endure')) notNow('tempted', `${name} must first call or accept.`);
  if (promptsOf(state, character).some(isFor('endure')))
    notNow('endure-first', `${name} must first roll to stay conscious.`);
}
