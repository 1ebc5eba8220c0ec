import { everyThrow, shareOf, toSucceed } from '../../../dice/odds.ts';
import { die, drop, keptFaces, keptTotal } from '../../../dice/throw.ts';
import type { Die, Odds, Preview } from '../../../screen/index.ts';
import type { HouseRules } from '../settings.ts';
import type { Action, Character, Task } from '../state.ts';

/** A task this far from the Rating needs no dice. */
const OUT_OF_REACH = 6;

/** The total that meets a task of this Rating. */
export const targetFor = (taskRating: number): number => 7 + taskRating;

const isImpossible = ({ rating, called }: Action, task: number): boolean =>
  task - rating >= OUT_OF_REACH && called !== 'before';

const isCertain = ({ rating }: Action, task: number): boolean => rating - task >= OUT_OF_REACH;

export const isAutomatic = (action: Action): boolean =>
  action.against.length > 0 && action.against.every((task) => isCertain(action, task) || isImpossible(action, task));

/**
 * The role of each d6, in the order that they are thrown. However many Boons or Banes are left over, they add one die,
 * which has the same role for either.
 */
const rolesOfDice = ({ boons }: Action): string[] =>
  boons ? ['action', 'action', 'boon', 'house'] : ['action', 'action', 'house'];

export const rolled = (action: Action, roll: (sides: number, role: string) => number): Action => ({
  ...action,
  faces: rolesOfDice(action).map((role) => roll(6, role)),
});

export const houseFace = ({ faces }: Action): number => faces.at(-1) ?? 0;

function ownDice({ faces, boons }: Action): Die[] {
  const dice = faces.slice(0, -1).map((face) => die(6, face));
  if (boons) drop(dice, boons > 0 ? 'low' : 'high');
  return dice;
}

export const diceOf = (action: Action): Die[] =>
  action.faces.length
    ? [...ownDice(action), { ...die(6, houseFace(action), 'house'), kept: action.called !== 'no' }]
    : [];

export const totalOf = (action: Action): number => keptTotal(diceOf(action)) + action.rating - action.burden;

/** For the task, or for each target, whether the roll met it. */
export const hitsOf = (action: Action, total = totalOf(action)): boolean[] =>
  action.against.map((task) => isCertain(action, task) || (!isImpossible(action, task) && total >= targetFor(task)));

export const succeeded = (action: Action): boolean => hitsOf(action).includes(true);

/** Without a task Rating, a roll neither succeeds nor fails. */
export const failed = (action: Action): boolean => action.against.length > 0 && !succeeded(action);

export const isOutOfReach = (action: Action): boolean => isAutomatic(action) && failed(action);

export function makesHouseAct(action: Action, { settings }: HouseRules): boolean {
  if (!action.faces.length) return false;
  if (action.called !== 'no') return true;
  const bar = (settings.actsAboveOne ? Math.min : Math.max)(...keptFaces(ownDice(action)));
  return houseFace(action) > bar && !(settings.actsOnlyOnSuccess && failed(action));
}

/** The roll is that of a medic who is no character, and so has no wounds and can take no Doom. */
export const isNpcRoll = (task: Task): boolean => task.kind === 'recover' && task.medic === 'npc';

export const mayCallAfter = (action: Action, { settings }: HouseRules): boolean =>
  action.faces.length > 0 && action.called === 'no' && !settings.callOnlyBefore && !isNpcRoll(action.task);

/** Whether the House Die would meet something that the roll missed. */
export function houseWouldHelp(action: Action, rules: HouseRules): boolean {
  if (!mayCallAfter(action, rules)) return false;
  const total = totalOf(action);
  const met = hitsOf(action, total);
  return hitsOf(action, total + houseFace(action)).some((hit, at) => hit && !met[at]);
}

export const tempts = (action: Action, rules: HouseRules): boolean => failed(action) && houseWouldHelp(action, rules);

function throwsOf(action: Action): Action[] {
  if (isAutomatic(action)) return [action];
  const sides = rolesOfDice(action).map(() => 6);
  return everyThrow(sides, (roll) => rolled(action, roll));
}

export const chanceOf = (action: Action): number => shareOf(throwsOf(action), succeeded);

/** What comes of a failure. */
export function priceOfFailing(task: Task, { status }: Character): string | undefined {
  switch (task.kind) {
    case 'action':
      return undefined;
    case 'attack':
      return 'You miss';
    case 'defence':
      return 'You roll your damage next';
    case 'endure':
      return status === 'ok' ? 'You fall unconscious' : 'You sink deeper';
    case 'death':
      return task.track === 'mental' ? 'Your mind is gone' : 'You die';
    case 'recover':
      return 'The wound stays';
  }
}

export function oddsOf(action: Action, character: Character, rules: HouseRules): Omit<Preview, 'ok'> {
  const throws = throwsOf(action);
  const success = toSucceed(shareOf(throws, succeeded));
  if (isAutomatic(action)) {
    if (success.chance) return { odds: [success], note: 'Succeeds without dice' };
    const price = priceOfFailing(action.task, character);
    return { odds: [success], note: price ? `Fails without dice: ${price.toLowerCase()}` : 'Fails without dice' };
  }
  const house: Odds = {
    id: 'house-acts',
    label: 'the house acts',
    chance: shareOf(throws, (each) => makesHouseAct(each, rules)),
  };
  const note = action.called === 'no' ? undefined : 'You gain a Doom';
  return { odds: action.against.length ? [success, house] : [house], note };
}
