import { isFoe, lapse, type PromptContent, subjectOf } from '../../play/index.ts';
import { mendPrompt } from './body/healing.ts';
import { healable, isAlive, monstersOf, needsStamina, partyOf } from './body/pools.ts';
import { dodgePrompt } from './fight/dodge.ts';
import { turnPrompt } from './fight/human-turn.ts';
import { monsterPrompt } from './fight/monster-turn.ts';
import { recoverPrompt, staminaPrompt } from './fight/stamina.ts';
import { advanceFight } from './fight/turns.ts';
import { inheritItems } from './items.ts';
import { recite } from './narration/narrate.ts';
import { HOUSE_WINS } from './narration/speeches.ts';
import { hasBegun } from './phase.ts';
import { advanceScene, scenePrompt } from './scenes.ts';
import type { Prompt, State } from './state.ts';
import type { DescentTable, DescentTurn } from './types.ts';

export function promptOf(prompt: Prompt, { state }: DescentTable): PromptContent {
  const who = subjectOf(state, prompt);
  if (isFoe(who)) return monsterPrompt(state, who, prompt);
  if (prompt.kind === 'dodge') return dodgePrompt(state, who, prompt);
  if (prompt.kind === 'mend') return mendPrompt(who, prompt.amount);
  if (prompt.kind === 'stamina') return staminaPrompt(who);
  if (prompt.kind === 'recover') return recoverPrompt(who);
  return prompt.kind !== 'turn' && state.scene ? scenePrompt(state.scene, who) : turnPrompt(state, who);
}

function makesSense(state: State, prompt: Prompt): boolean {
  const who = [...partyOf(state), ...monstersOf(state)].find(({ id }) => id === prompt.subject);
  if (!who) return false;
  if (prompt.kind === 'stamina' || prompt.kind === 'recover') return needsStamina(who);
  return prompt.kind !== 'mend' || healable(who).length > 0;
}

function loseGame(turn: DescentTurn): void {
  Object.assign(turn.state, { ending: 'lost', fight: null, scene: null, prompts: [], script: [] });
  const heading = { kicker: 'Nobody escapes', title: 'The House wins', tone: 'doom', moment: 'house-wins' } as const;
  recite(turn, heading, HOUSE_WINS);
}

/** After every move, drops the prompts that no longer make sense and asks whoever is next. */
export function advanceGame(turn: DescentTurn): void {
  const { state } = turn;
  const anyoneLives = state.characters.some(isAlive);
  // The House may bring a Human back, and the game goes on.
  if (state.ending === 'lost' && anyoneLives) Object.assign(state, { ending: null, script: [] });
  if (state.ending) return;
  if (state.characters.length && !anyoneLives && (hasBegun(state) || state.fight)) {
    loseGame(turn);
    return;
  }
  lapse(state, (prompt) => !makesSense(state, prompt));
  advanceScene(turn);
  advanceFight(turn);
  inheritItems(turn);
}
