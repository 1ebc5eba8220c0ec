import { some } from '../../../kit/legacy-forms.ts';
import type { Audience } from '../../../play/audience.ts';
import { whoIs } from '../../../play/cast.ts';
import { notNow, notYours } from '../../../play/refusal.ts';
import type { PoolDice } from '../../../screen/offers.ts';
import type { ArkhamTurn } from '../kit.ts';
import type { ArkhamRules } from '../settings.ts';
import type { Action, Person, Purpose, Task } from '../state.ts';
import { land, strike } from './combat.ts';
import { bringsTrauma, type Hand, oddsOf, succeeded, successesOf, throwHand } from './hand.ts';
import { healDamage, healHorror, healInjury } from './healing.ts';
import { payForStrain } from './injury.ts';
import { spendInsight } from './insight.ts';
import { expose, faceFor, isGone, obstacle, refuse } from './person.ts';
import { dice, spend } from './pool.ts';
import { actionBeat } from './telling.ts';
import { dreadOnes } from './trauma.ts';

/** What the roller puts into a roll. */
export interface Effort {
  /** From the pool, horror dice included. */
  count: number;
  horror: number | undefined;
  /** Additional dice that the roller has asked for. */
  extra: number;
  /** Those that a weapon brings. */
  fromWeapon?: number;
  /** Damage that is stated for this attack alone. */
  damage?: number;
  /** Spend one for advantage. */
  insight: boolean;
  unhindered: boolean;
}

export const MOST_EXTRA = 20;

/** A player may claim as many additional dice as a few knacks would give. */
export const mostExtra = ({ role }: Pick<Audience, 'role'>, { settings }: ArkhamRules): number =>
  role === 'gm' || settings.playersEditNumbers ? MOST_EXTRA : 3;

/** What the sheet does not account for, so that the log can say it. */
const givenOnce = ({ extra, fromWeapon = 0, damage, unhindered }: Effort): string[] =>
  some(
    extra > 0 && dice(extra, 'additional'),
    fromWeapon > 0 && `${dice(fromWeapon)} from the weapon`,
    damage !== undefined && `${damage} damage for once`,
    unhindered && 'no penalty for a hurt limb',
  );

/** Takes dice from the pool, for anything that costs them. */
export function exert(
  turn: ArkhamTurn,
  person: Person,
  deed: 'action' | 'reaction',
  count: number,
  horror: number | undefined,
): PoolDice {
  refuse(obstacle(turn.state, person, deed));
  expose(turn, person);
  person.acted = true;
  person.latest = null;
  return spend(person, count, horror);
}

/** The successes that have an effect: none, until there are enough. */
export const earned = (action: Action): number => (succeeded(action) ? successesOf(action) : 0);

/** Gives an action its effect, beyond what `before` successes have already had. */
export function takeEffect(turn: ArkhamTurn, action: Action, before: number): void {
  const { purpose } = action;
  const gained = earned(action) - before;
  if (!gained || purpose.kind === 'task' || purpose.kind === 'reaction') return;
  const other = whoIs(turn.state, purpose.kind === 'attack' ? purpose.target : purpose.patient);
  if (!other || isGone(other)) return;
  if (purpose.kind === 'heal') healDamage(turn, other, gained);
  if (before) return;
  if (purpose.kind === 'attack') strike(turn, other, purpose.blow);
  if (purpose.kind === 'calm') healHorror(turn, other, 1);
  if (purpose.kind === 'treat') healInjury(turn, other, purpose.injury);
}

/** One die cannot give two successes, so a reaction that needs them may take more. */
export const takesOneDie = ({ difficulty }: Task): boolean => difficulty === 1;

/** A complex action, or a reaction. */
export function perform(turn: ArkhamTurn, person: Person, purpose: Purpose, task: Task, effort: Effort): void {
  const { rules } = turn;
  const reaction = purpose.kind === 'reaction';
  const deed = reaction ? 'reaction' : 'action';
  const most = mostExtra(turn.caller, rules);
  if (effort.extra > most) notYours('gm-only', `Only the GM may give a roll more than ${dice(most, 'additional')}.`);
  refuse(obstacle(turn.state, person, deed));
  if (reaction && takesOneDie(task) && effort.count > 1)
    notNow('one-die', `A reaction takes one die from the pool, not ${effort.count}.`);
  const taken = exert(turn, person, deed, effort.count, effort.horror);
  if (effort.insight) {
    if (task.advantage) notNow('has-advantage', 'This roll has advantage already, so the insight would be wasted.');
    spendInsight(person, 1);
    turn.note(`${person.name} spends 1 insight for advantage.`, { subject: person.id, moment: 'insight' });
  }
  const advantage = task.advantage || effort.insight;
  const hand: Hand = {
    ordinary: taken.ordinary + effort.extra + (effort.fromWeapon ?? 0),
    horror: taken.horror,
    advantage,
    disadvantage: task.disadvantage,
  };
  const face = faceFor(person, task.skill, { reaction, unhindered: effort.unhindered });
  turn.odds(() => ({ odds: oddsOf(hand, face, task.difficulty, rules) }));

  const thrown = throwHand(hand, turn.roll);
  const action: Action = {
    ...task,
    advantage,
    id: turn.id(),
    purpose,
    face,
    dice: thrown,
    inspired: false,
    rerolled: false,
    secret: turn.secret,
  };
  turn.show(actionBeat(rules, person, action, 'rolls', givenOnce(effort)));
  // An attack is settled by its reaction, one way or the other.
  if (!(reaction && purpose.blow)) person.latest = action;
  else if (!succeeded(action)) land(turn, person, purpose.blow);
  takeEffect(turn, action, 0);
  if (!reaction && !turn.state.fight) payForStrain(turn, person);
  dreadOnes(turn, person, action.id, thrown.filter((die) => bringsTrauma(die, rules)).length);
}
