import { word } from '../../../parts/choices.ts';
import { required } from '../../../parts/part.ts';
import { isFoe } from '../../../play/cast.ts';
import { notUnderstood } from '../../../play/refusal.ts';
import { didYouMean } from '../../../text.ts';
import { awakeActor } from '../rules/acting.ts';
import { findItem } from '../rules/inventory.ts';
import { rechargeRelic, useItem } from '../rules/using.ts';
import { command, type LiminalScope } from '../types.ts';
import { itemName, targets } from './parts.ts';

const carriedIn = ({ acting }: LiminalScope): string[] =>
  acting && !isFoe(acting) ? acting.items.map(({ name }) => name) : [];

/** Unlike a new name, it ends where the thing's name does, so that a target can follow. */
const carried = word('Item', carriedIn, {
  firstOnly: true,
  unknown: (text, scope: LiminalScope) =>
    notUnderstood(
      'unknown-item',
      scope.acting
        ? `${scope.acting.name} has no ${text}.${didYouMean(text, carriedIn(scope))}`
        : 'Whose? Add as=Name.',
    ),
});

export const use = command({
  name: 'use',
  about:
    'Use a relic, a drug, a taser or the like, on yourself or on those named. It spends a charge, or the thing itself.',
  who: 'anyone',
  parts: { item: required(carried, 'Use what? Give its name.'), targets },
  run(turn, { item, targets }) {
    const character = awakeActor(turn);
    useItem(turn, character, findItem(character, item), targets);
  },
});

export const recharge = command({
  name: 'recharge',
  about: "Refill a relic's charges, once its condition is met, and pay what that costs.",
  who: 'anyone',
  parts: { item: itemName },
  run(turn, { item }) {
    const character = awakeActor(turn);
    rechargeRelic(turn, character, findItem(character, item));
  },
});

export const USING_COMMANDS = [use, recharge];
