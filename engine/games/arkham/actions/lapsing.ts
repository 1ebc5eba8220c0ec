import { everyone, lapse, whoIs } from '../../../play/index.ts';
import { insightOf, isGone, isWounded } from '../cast/person.ts';
import { landBlow } from '../combat/blows.ts';
import { succumb } from '../harm/traumas.ts';
import type { Person, Prompt } from '../state.ts';
import type { ArkhamTurn } from '../types.ts';
import { obstacle } from './obstacles.ts';

/** Ends a prompt as if its choice had been declined: the blow lands, or the drawback applies. */
export function settleByDefault(turn: ArkhamTurn, prompt: Prompt): void {
  const person = whoIs(turn.state, prompt.subject);
  lapse(turn.state, (each) => each === prompt);
  if (!person || isGone(person)) return;
  const takeDefault = (): void => {
    if (prompt.kind === 'reaction') landBlow(turn, person, prompt.blow);
    if (prompt.kind === 'drawback') succumb(turn, person, prompt.trauma);
  };
  if (prompt.secret) turn.privately(person, takeDefault);
  else takeDefault();
}

function answerable({ state }: ArkhamTurn, person: Person | undefined, prompt: Prompt): boolean {
  if (!person || isGone(person)) return false;
  if (prompt.kind === 'reaction') return !obstacle(state, person, 'reaction');
  if (prompt.kind === 'drawback') return insightOf(person) >= prompt.cost;
  return prompt.kind !== 'task' || !isWounded(person);
}

/** Runs after every command, and drops the prompts, rolls and ideas that nobody can act on any more. */
export function dropWhatHasLapsed(turn: ArkhamTurn): void {
  const { state } = turn;
  // They are settled one at a time, since a blow that lands can leave no die for the next.
  const stuck = (): Prompt | undefined =>
    state.prompts.find((prompt) => !answerable(turn, whoIs(state, prompt.subject), prompt));
  for (let prompt = stuck(); prompt; prompt = stuck()) settleByDefault(turn, prompt);
  for (const person of everyone(state).filter(isGone)) person.latest = null;
  for (const investigator of state.characters.filter(isGone)) investigator.idea = null;
}
