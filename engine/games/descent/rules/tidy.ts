import { lapse } from '../../../play/prompts.ts';
import type { DescentTurn } from '../kit.ts';
import { HOUSE_WINS } from '../narration.ts';
import type { Prompt, State } from '../state.ts';
import { healable, isAlive, monstersOf, needsStamina, partyOf } from './body.ts';
import { hasBegun } from './explore.ts';
import { tidyFight } from './fight.ts';
import { inheritItems } from './items.ts';
import { tidyScene } from './scene.ts';
import { recite } from './telling.ts';

function makesSense(state: State, prompt: Prompt): boolean {
  const who = [...partyOf(state), ...monstersOf(state)].find(({ id }) => id === prompt.subject);
  if (!who) return false;
  if (prompt.kind === 'stamina' || prompt.kind === 'recover') return needsStamina(who);
  return prompt.kind !== 'mend' || healable(who).length > 0;
}

function loseGame(turn: DescentTurn): void {
  Object.assign(turn.state, { ending: 'lost', fight: null, scene: null, prompts: [] });
  const heading = { kicker: 'Nobody escapes', title: 'The House wins', tone: 'doom', moment: 'house-wins' } as const;
  recite(turn, heading, HOUSE_WINS);
}

export function tidy(turn: DescentTurn): void {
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
  tidyScene(turn);
  tidyFight(turn);
  inheritItems(turn);
}
