import { isAsked, notNow, promptsOf } from '../../../play/index.ts';
import { isNpcRoll } from '../rolls/dice.ts';
import type { Character, Prompt, State, Task } from '../state.ts';

/** The approach of a roll that the rules call for, to which nobody has added anything. */
export const PLAIN_APPROACH = { label: '', boons: 0 };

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

/** Whether the prompt has to wait until a more urgent one of the character's is answered. */
export function isHeld(state: State, prompt: Prompt, character: Character): boolean {
  if (prompt.kind === 'temptation') return false;
  if (isAsked(state, character, 'temptation')) return true;
  return takesAction(prompt) && promptsOf(state, character).some(isFor('endure'));
}

export function mustHaveEndured(state: State, character: Character): void {
  const { name } = character;
  if (isTemptedOver(state, character, 'endure')) notNow('tempted', `${name} must first call or accept.`);
  if (promptsOf(state, character).some(isFor('endure')))
    notNow('endure-first', `${name} must first roll to stay conscious.`);
}
