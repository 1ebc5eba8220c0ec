import { some } from '../../../kit/index.ts';
import { notNow, notYours, whoIs } from '../../../play/index.ts';
import type { PoolDice } from '../../../screen/index.ts';
import { dotted } from '../../../text.ts';
import { expose, isGone, spendInsight } from '../cast/person.ts';
import { landBlow, strike } from '../combat/blows.ts';
import { healDamage, healingObstacle } from '../harm/damage.ts';
import { healHorror } from '../harm/horror.ts';
import { healInjury } from '../harm/injuries.ts';
import { payForStrain } from '../harm/strain.ts';
import { promptTrauma } from '../harm/traumas.ts';
import { diceText, spend } from '../pool.ts';
import type { Action, Person, Purpose, State, Task } from '../state.ts';
import type { ArkhamTurn } from '../types.ts';
import { actionBeat } from './beat.ts';
import { bringsTrauma, type DiceToRoll, faceFor, oddsOf, rollDice, succeeded, successesOf } from './dice.ts';
import { labelFor } from './labels.ts';
import { obstacle, refuse } from './obstacles.ts';
import { mostExtra, type RollArgs } from './parts.ts';

/** What the roller puts into a roll. */
interface Effort extends RollArgs {
  /** The weapon's name, for the button: with many targets, a phone's list of weapons is out of sight. */
  weapon?: string;
  /** The additional dice that a weapon brings. */
  fromWeapon?: number;
  /** Damage that is stated for this attack alone. */
  damage?: number;
  /** How many dice it takes from the pool, if the roller does not say. */
  fewest?: number;
}

/** The log names whatever helped a roll that the sheet does not account for. */
const givenOnce = ({ extra = 0, fromWeapon = 0, damage, unhindered }: Effort): string[] =>
  some(
    extra > 0 && diceText(extra, 'additional'),
    fromWeapon > 0 && `${diceText(fromWeapon)} from the weapon`,
    damage !== undefined && `${damage} damage for once`,
    unhindered && 'no penalty for a hurt limb',
  );

/** Takes dice from the pool, for anything that costs them. */
export function spendDice(
  turn: ArkhamTurn,
  person: Person,
  kind: 'action' | 'reaction',
  count: number,
  horror: number | undefined,
): PoolDice {
  refuse(obstacle(turn.state, person, kind));
  expose(turn, person);
  person.acted = true;
  person.latest = null;
  return spend(person, count, horror);
}

/** Successes have no effect until there are enough of them. */
export const effectiveSuccesses = (action: Action): number => (succeeded(action) ? successesOf(action) : 0);

/** One success is all that an attack, a calming or a treatment can use. What more of them do for a task is the GM's to say. */
export function gainsByMore(state: State, action: Action): boolean {
  const { purpose } = action;
  if (purpose.kind !== 'heal') return !succeeded(action) || purpose.kind === 'task' || purpose.kind === 'reaction';
  const patient = whoIs(state, purpose.patient);
  return patient !== undefined && !isGone(patient) && !healingObstacle(patient);
}

/** Gives an action its effect, beyond what `before` successes have already had. */
export function takeEffect(turn: ArkhamTurn, action: Action, before: number): void {
  const { purpose } = action;
  const gained = effectiveSuccesses(action) - before;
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

/** Rolls a complex action or a reaction, and gives it its effect. */
export function rollAction(turn: ArkhamTurn, person: Person, purpose: Purpose, task: Task, effort: Effort): void {
  const { rules } = turn;
  const { horror, extra = 0, fewest = 1, count = Math.max(1, horror ?? 0, fewest) } = effort;
  const reaction = purpose.kind === 'reaction';
  const kind = reaction ? 'reaction' : 'action';
  const most = mostExtra(turn.caller, rules);
  if (extra > most) notYours('gm-only', `Only the GM may give a roll more than ${diceText(most, 'additional')}.`);
  refuse(obstacle(turn.state, person, kind));
  if (reaction && takesOneDie(task) && count > 1)
    notNow('one-die', `A reaction takes one die from the pool, not ${count}.`);
  const taken = spendDice(turn, person, kind, count, horror);
  if (effort.insight) {
    if (task.advantage) notNow('has-advantage', 'This roll has advantage already, so the insight would be wasted.');
    spendInsight(person, 1);
    turn.note(`${person.name} spends 1 insight for advantage.`, { subject: person.id, moment: 'insight' });
  }
  const advantage = task.advantage || effort.insight;
  const toRoll: DiceToRoll = {
    ...taken,
    extra,
    fromWeapon: effort.fromWeapon,
    advantage,
    disadvantage: task.disadvantage,
  };
  const face = faceFor(person, task.skill, { reaction, unhindered: effort.unhindered });
  const paysForStrain = person.strained && !reaction && !turn.state.fight;
  const spends = `Spends ${diceText(count)}${effort.insight ? ' and 1 insight' : ''}`;
  const note = dotted(effort.weapon, spends, paysForStrain && 'An injury follows');
  turn.odds(() => ({ odds: oddsOf(toRoll, face, task.difficulty, rules), note }));

  const thrown = rollDice(toRoll, turn.roll);
  const action: Action = {
    ...task,
    label: labelFor(turn.state, person, purpose) ?? task.label,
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
  // A reaction to a blow settles the attack, so it cannot be changed afterwards.
  if (!(reaction && purpose.blow)) person.latest = action;
  else if (!succeeded(action)) landBlow(turn, person, purpose.blow);
  takeEffect(turn, action, 0);
  if (paysForStrain) payForStrain(turn, person);
  promptTrauma(turn, person, action.id, thrown.filter((die) => bringsTrauma(die, rules)).length);
}

/** The roll that a reroll or insight is about to change. */
export function latestRoll(turn: ArkhamTurn, { name, latest }: Person): Action {
  if (!latest) notNow('nothing-open', `${name} has no roll that can still be changed.`);
  if (latest.secret && turn.caller.chat)
    notNow('secret-in-chat', 'Chat is public, so a secret roll is changed from your page.');
  // Once it is changed in secret, no later change may show its dice.
  latest.secret ||= turn.secret;
  turn.secret = latest.secret;
  return latest;
}
