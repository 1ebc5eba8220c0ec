import { EVERYONE, isFoe, lapse, whoIs } from '../../../play/index.ts';
import { knownTo } from '../../../secrets/known.ts';
import { whoMayFlee } from '../foes/bands.ts';
import { mustDrop } from '../gear/inventory.ts';
import { mayPrepare } from '../magic/spells.ts';
import { type Character, type Prompt, SCORES, type State } from '../state.ts';
import type { LiminalTurn } from '../types.ts';
import { falloutOf, isAble, isDeprived, isGone, isSaveFor } from './status.ts';

function stillWaits(state: State, prompt: Prompt): boolean {
  const who = whoIs(state, prompt.subject);
  if (!who || isGone(who)) return false;
  if (isFoe(who)) return !(who.unconscious && isSaveFor(prompt, 'morale'));
  if (prompt.kind === 'drop') return mustDrop(who);
  if (prompt.kind === 'spell') return mayPrepare(state, who);
  if (prompt.kind === 'growth') return falloutOf(who, prompt.fallout) !== undefined;
  if (prompt.kind !== 'save') return true;
  if (prompt.save.cause === 'start') return state.round === 1 && isAble(who);
  return prompt.save.cause !== 'critical-damage' || who.critical === 'no';
}

/** Harm that has healed did happen, so no later correction takes it back. */
function forgetHealed(character: Character): void {
  const healed: string[] = SCORES.filter((score) => character[score] >= character.max[score]);
  character.harms = character.harms.filter(({ part }) => !healed.includes(part));
}

/** The dead who have been replaced go to the foot of the list. Everyone sees its order, so no secret has a say in it. */
function sortRetired(state: State): void {
  const known = knownTo(state, EVERYONE) as State;
  const retired = known.characters.filter((each) => each.away && isGone(each)).map(({ id }) => id);
  state.characters.sort((a, b) => Number(retired.includes(a.id)) - Number(retired.includes(b.id)));
}

export function upkeep({ state, secret }: LiminalTurn): void {
  for (const prompt of state.prompts) {
    // A band's morale save outlives the member who was to roll it.
    const foe = isSaveFor(prompt, 'morale') && state.foes.find(({ id }) => id === prompt.subject);
    if (foe && (isGone(foe) || foe.unconscious)) prompt.subject = whoMayFlee(state, foe)[0]?.id ?? foe.id;
  }
  lapse(state, (prompt) => !stillWaits(state, prompt));
  if (!secret) sortRetired(state);
  for (const character of state.characters) {
    if (!state.round) character.stance = 'ready';
    if (!isDeprived(character)) character.hoursDeprived = 0;
    forgetHealed(character);
  }
}
