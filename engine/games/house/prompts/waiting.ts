import { isAsked, notNow, promptsOf } from '../../../play/index.ts';
import { isNpcRoll } from '../rolls/dice.ts';
import type { Character, Prompt, State, Task, Temptation } from '../state.ts';

/** The approach of a roll that the rules call for, to which nobody has added anything. */
export const PLAIN_APPROACH = { label: '', boons: 0 };

export const isFor =
  (kind: Task['kind']) =>
  (prompt: Prompt): boolean =>
    prompt.kind === 'task' && prompt.task.kind === kind;

export const isDamage = ({ kind }: Prompt): boolean => kind === 'deal' || kind === 'suffer';

/** The newest comes first. */
export const temptationsOf = (state: State, character: Character): Temptation[] =>
  promptsOf(state, character).filter((prompt) => prompt.kind === 'temptation');

/** What the roll that a prompt asks for, or that it tempts over, is for. */
export const taskOf = (prompt: Prompt): Task | undefined =>
  prompt.kind === 'task' ? prompt.task : prompt.kind === 'temptation' ? prompt.roll.task : undefined;

/** A roll of this kind has failed, and waits for `call` or `accept`. */
export const isTemptedOver = (state: State, character: Character, kind: Task['kind']): boolean =>
  temptationsOf(state, character).some(({ roll }) => roll.task.kind === kind);

/** A roll of this kind is asked for, or is made and not yet settled. */
export const isUnsettled = (state: State, character: Character, kind: Task['kind']): boolean =>
  promptsOf(state, character).some((prompt) => taskOf(prompt)?.kind === kind);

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

/** Their page offers nothing else until they have answered the house, or rolled to stay conscious. */
export const hasUrgentPrompt = (state: State, character: Character): boolean =>
  promptsOf(state, character).some(urgency);

export const refuseWhileTempted = ({ name }: Character): never =>
  notNow('tempted', `${name} must first call upon the house, or accept the failure.`, 'Write call, or accept.');

export function mustHaveEndured(state: State, character: Character): void {
  if (isTemptedOver(state, character, 'endure')) refuseWhileTempted(character);
  if (promptsOf(state, character).some(isFor('endure')))
    notNow('endure-first', `${character.name} must first roll to stay conscious.`);
}
