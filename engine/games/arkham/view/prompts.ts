import { isFoe } from '../../../play/cast.ts';
import type { PromptContent } from '../../../play/game.ts';
import { subjectOf } from '../../../play/prompts.ts';
import { taskPrompt } from '../actions/ask.ts';
import { mostExtra } from '../actions/parts.ts';
import { reactionPrompt } from '../combat/reactions.ts';
import { injuryPrompt } from '../harm/injuries.ts';
import { drawbackPrompt, traumaPrompt } from '../harm/traumas.ts';
import type { Prompt } from '../state.ts';
import type { ArkhamTable } from '../types.ts';

export function promptContent(prompt: Prompt, { state, rules }: ArkhamTable): PromptContent {
  const person = subjectOf(state, prompt);
  // An investigator's prompt is one form, for their seat and for the GM.
  const most = mostExtra({ role: isFoe(person) ? 'gm' : 'seat' }, rules);
  switch (prompt.kind) {
    case 'task':
      return taskPrompt(state, person, prompt, most);
    case 'reaction':
      return reactionPrompt(person, prompt, most);
    case 'injury':
      return injuryPrompt(person);
    case 'trauma':
      return traumaPrompt(person, prompt);
    case 'drawback':
      return drawbackPrompt(person, prompt);
  }
}
