import { notNow } from '../../../play/refusal.ts';
import type { Die } from '../../../screen/beats.ts';
import type { PoolDice } from '../../../screen/offers.ts';
import type { ArkhamTurn } from '../kit.ts';
import type { Action, Person } from '../state.ts';
import { earned, takeEffect } from './action.ts';
import { isHit, isHorrorOne, oddsOf, succeeded, successesOf } from './hand.ts';
import { spendInsight } from './insight.ts';
import { type Obstacle, refuse } from './person.ts';
import { pick, sizeOf } from './pool.ts';
import { actionBeat, announce, successes } from './telling.ts';
import { dreadOnes } from './trauma.ts';

function latestOf(turn: ArkhamTurn, { name, latest }: Person): Action {
  if (!latest) notNow('nothing-open', `${name} has no roll that can still be changed.`);
  if (latest.secret && turn.caller.chat)
    notNow('secret-in-chat', 'Chat is public, so a secret roll is changed from your page.');
  // Once it is changed in secret, no later change may show its dice.
  latest.secret ||= turn.secret;
  turn.secret = latest.secret;
  return latest;
}

/** A horror 1 is never rerolled, and a dropped die stays dropped. */
const missesOf = ({ dice, face }: Action, role: Die['role']): Die[] =>
  dice.filter((die) => die.role === role && die.kept && !isHit(die, face) && !isHorrorOne(die));

export const rerollable = (action: Action): PoolDice => ({
  ordinary: missesOf(action, 'normal').length,
  horror: missesOf(action, 'horror').length,
});

/** Rolls misses again: all of them, unless `count` says otherwise. The GM may allow it more than once. */
export function reroll(turn: ArkhamTurn, person: Person, count: number | undefined, horror: number | undefined): void {
  const action = latestOf(turn, person);
  if (action.rerolled && turn.caller.role !== 'gm')
    notNow('rerolled', 'That roll has been rerolled once. Only the GM may reroll it again.');
  const open = rerollable(action);
  const has = (held: string): string =>
    `${action.dice.some(isHorrorOne) ? 'A horror 1 is never rerolled. ' : ''}${person.name} has ${held} to reroll`;
  if (!sizeOf(open)) notNow('nothing-open', `${has('no miss')}.`);
  const taken = pick(open, count ?? (horror === undefined ? sizeOf(open) : open.ordinary + horror), horror, has);
  const hand = { ...taken, advantage: false, disadvantage: false };
  turn.odds(() => ({ odds: oddsOf(hand, action.face, action.difficulty - successesOf(action), turn.rules) }));

  const before = earned(action);
  const again = [
    ...missesOf(action, 'normal').slice(0, taken.ordinary),
    ...missesOf(action, 'horror').slice(0, taken.horror),
  ];
  for (const die of again) die.value = turn.roll(6);
  action.rerolled = true;
  const beat = actionBeat(turn.rules, person, action, 'rerolls');
  const lying = action.dice.map((die) => !again.includes(die));
  const dice = beat.dice.map((die, at) => (lying[at] ? { ...die, motion: 'still' as const } : die));
  turn.show({ ...beat, dice, label: `${beat.label} · Reroll`, group: undefined });
  takeEffect(turn, action, before);
  dreadOnes(turn, person, action.id, again.filter(isHorrorOne).length);
}

export function inspirationObstacle(action: Action): Obstacle | undefined {
  if (action.purpose.kind === 'reaction')
    return { code: 'not-an-action', message: 'Insight adds a success to a complex action, not to a reaction.' };
  if (!succeeded(action))
    return { code: 'failed', message: 'Insight adds a success only to an action that has already succeeded.' };
  return action.inspired
    ? { code: 'inspired', message: 'Insight has already added its one success to that action.' }
    : undefined;
}

/** One insight for one more success. */
export function inspire(turn: ArkhamTurn, person: Person): void {
  const action = latestOf(turn, person);
  refuse(inspirationObstacle(action));
  spendInsight(person, 1);
  const before = earned(action);
  action.inspired = true;
  const title = `${person.name} spends 1 insight`;
  const aside = `That makes ${successes(successesOf(action))}`;
  announce(turn, person, { title, aside, text: `${title}. ${aside}.`, tone: 'mind', moment: 'insight' });
  takeEffect(turn, action, before);
}
