import { promptsOf } from '../../../prompts.ts';
import { notNow } from '../../../refusal.ts';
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

export function mustHaveEndured(state: State, character: Character): void {
  const { name } = character;
  if (isTemptedOver(state, character, 'endure')) notNow('tempted', `${name} must first call or accept.`);
  const waiting = promptsOf(state, character).find(isFor('endure'));
  // A refusal may be read out in chat, so it does not say what a secret prompt is for.
  if (waiting)
    notNow('endure-first', `${name} must first ${waiting.secret ? 'answer a prompt' : 'roll to stay conscious'}.`);
}
