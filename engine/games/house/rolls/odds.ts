import { everyThrow, shareOf, toSucceed } from '../../../dice/odds.ts';
import type { Odds, Preview } from '../../../screen/odds.ts';
import type { HouseRules } from '../settings.ts';
import type { Action } from '../state.ts';
import { isAutomatic, makesHouseAct, rolesOfDice, rolled, succeeded } from './dice.ts';

function throwsOf(action: Action): Action[] {
  if (isAutomatic(action)) return [action];
  const sides = rolesOfDice(action).map(() => 6);
  return everyThrow(sides, (roll) => rolled(action, roll));
}

export const chanceOf = (action: Action): number => shareOf(throwsOf(action), succeeded);

export function oddsOf(action: Action, rules: HouseRules): Omit<Preview, 'ok'> {
  const throws = throwsOf(action);
  const success = toSucceed(shareOf(throws, succeeded));
  if (isAutomatic(action))
    return { odds: [success], note: success.chance ? 'Succeeds without dice' : 'Fails without dice' };
  const house: Odds = {
    id: 'house-acts',
    label: 'the house acts',
    chance: shareOf(throws, (each) => makesHouseAct(each, rules)),
  };
  return { odds: action.against.length ? [success, house] : [house] };
}
