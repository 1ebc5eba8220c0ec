import { everyThrow, shareOf, toSucceed } from '../../../dice/odds.ts';
import type { Odds, Preview } from '../../../screen/odds.ts';
import type { HouseRules } from '../settings.ts';
import type { Action } from '../state.ts';
import { diceNeeded, isAutomatic, rolled, succeeded, wakesHouse } from './action.ts';

const throwsOf = (action: Action): Action[] =>
  isAutomatic(action) ? [action] : everyThrow(diceNeeded(action), (roll) => rolled(action, roll));

export function chanceOf(action: Action): number {
  if (isAutomatic(action) || action.called !== 'no') return shareOf(throwsOf(action), succeeded);
  // The House Die is not in the sum, so any one face of it will do.
  const own = diceNeeded(action).slice(1);
  return shareOf(
    everyThrow(own, (roll) => ({ ...action, faces: [...own.map(roll), 1] })),
    succeeded,
  );
}

export function oddsOf(action: Action, rules: HouseRules): Omit<Preview, 'ok'> {
  const throws = throwsOf(action);
  const success = toSucceed(shareOf(throws, succeeded));
  if (isAutomatic(action))
    return { odds: [success], note: success.chance ? 'Succeeds without dice' : 'Fails without dice' };
  const house: Odds = {
    id: 'house-acts',
    label: 'the house acts',
    chance: shareOf(throws, (each) => wakesHouse(each, rules)),
  };
  return { odds: action.against.length ? [success, house] : [house] };
}
