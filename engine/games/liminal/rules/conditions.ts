import { lapse } from '../../../play/prompts.ts';
import { calledSo, listed } from '../../../text.ts';
import type { Condition, Fighter, Ongoing } from '../state.ts';
import { listingOf } from '../tables.ts';
import type { LiminalTurn } from '../types.ts';
import { isGone } from './body.ts';
import { threaten } from './harm.ts';

/** The book says "momentarily" and "temporarily". Each counts the round in which it begins. */
const ROUNDS = { stunned: 1, blinded: 2 };

export const CONDITION_WORDS: Record<Condition, string> = {
  unconscious: 'out cold',
  stunned: 'stunned',
  blinded: 'blinded',
};

export function afflict(who: Fighter, condition: Condition): void {
  if (condition === 'unconscious') who.unconscious = true;
  else who[condition] = ROUNDS[condition];
}

export function startOngoing(turn: LiminalTurn, who: Fighter, ongoing: Ongoing): void {
  if (isGone(who) || calledSo(who.ongoing, ongoing.name)) return;
  who.ongoing.push(ongoing);
  turn.note(`${who.name} will take ${ongoing.dice} damage each round (${ongoing.name}).`, { subject: who.id });
}

export function endOngoing(turn: LiminalTurn, who: Fighter): void {
  const names = who.ongoing.map(({ name }) => name);
  if (names.length && !isGone(who)) turn.note(`${who.name} is safe from the ${listed(names)}.`, { subject: who.id });
  who.ongoing = [];
}

/** So many rounds end for someone. */
export function wearOff(turn: LiminalTurn, who: Fighter, rounds: number): void {
  who.highest = {};
  for (const condition of ['stunned', 'blinded'] as const) {
    if (!who[condition]) continue;
    who[condition] = Math.max(0, who[condition] - rounds);
    if (!who[condition] && !isGone(who)) turn.note(`${who.name} is no longer ${condition}.`, { subject: who.id });
  }
}

export function startRound(turn: LiminalTurn, who: Fighter): void {
  for (const { name, dice } of who.ongoing) threaten(turn, who, { kind: 'damage', dice }, name);
}

/** Nothing that is counted in rounds outlasts a fight, a rest or a wait. */
export function endRounds(turn: LiminalTurn, who: Fighter): void {
  wearOff(turn, who, Number.POSITIVE_INFINITY);
  endOngoing(turn, who);
}

export function endStims(turn: LiminalTurn, who: Fighter): void {
  if (!who.temporaryDex) return;
  who.dex = Math.max(0, who.dex - who.temporaryDex);
  who.temporaryDex = 0;
  if (!isGone(who)) turn.note(`The stims wear off for ${who.name}.`, { subject: who.id });
}

export function wake(turn: LiminalTurn, who: Fighter): void {
  if (who.unconscious && !isGone(who)) turn.note(`${who.name} comes round.`, { subject: who.id });
  who.unconscious = false;
}

/** An antitoxin wakes the drugged, and stops a dose that has yet to be rolled for. */
export function stopToxins(turn: LiminalTurn, who: Fighter): void {
  wake(turn, who);
  lapse(turn.state, (prompt) => {
    const label = prompt.kind === 'save' ? prompt.save.label : prompt.kind === 'harm' ? prompt.label : '';
    return prompt.subject === who.id && Boolean(listingOf(label)?.toxin);
  });
}
