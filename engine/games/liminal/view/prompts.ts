import { isFoe, type PromptContent, subjectOf } from '../../../play/index.ts';
import { falloutPrompt } from '../fallout/gaining.ts';
import { growthPrompt } from '../fallout/growth.ts';
import { dropPrompt } from '../gear/giving-up.ts';
import { harmPrompt } from '../harm/dealing.ts';
import { swapPrompt } from '../investigators/creation.ts';
import { GEAR_PROMPT, weaponPrompt } from '../investigators/starting-gear.ts';
import { STORY_PROMPT } from '../investigators/story.ts';
import { backlashPrompt, MUTATION_PROMPT, OMEN_PROMPT } from '../magic/backlash.ts';
import { spellPrompt } from '../magic/spells.ts';
import { savePrompt } from '../saves/prompt.ts';
import type { Prompt } from '../state.ts';
import type { LiminalTable } from '../types.ts';

export function promptOf(prompt: Prompt, table: LiminalTable): PromptContent {
  const who = subjectOf(table.state, prompt);
  if (prompt.kind === 'save') return savePrompt(prompt.save, who, table);
  if (prompt.kind === 'harm') return harmPrompt(prompt.harm, prompt.label);
  if (isFoe(who)) throw new Error('A foe answers only saves and harm.');
  switch (prompt.kind) {
    case 'swap':
      return swapPrompt(who);
    case 'story':
      return STORY_PROMPT;
    case 'gear':
      return GEAR_PROMPT;
    case 'pick':
      return weaponPrompt(who, prompt.options);
    case 'fallout':
      return falloutPrompt(who, table);
    case 'growth':
      return growthPrompt(who, prompt.fallout);
    case 'mutation':
      return MUTATION_PROMPT;
    case 'omen':
      return OMEN_PROMPT;
    case 'drop':
      return dropPrompt(who);
    case 'spell':
      return spellPrompt(table.state, who);
    case 'backlash':
      return backlashPrompt(who);
  }
}
