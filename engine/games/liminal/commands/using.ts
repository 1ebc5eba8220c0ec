import { word } from '../../../parts/choices.ts';
import { required } from '../../../parts/part.ts';
import { notUnderstood } from '../../../play/refusal.ts';
import type { Scope } from '../../../play/scope.ts';
import { didYouMean } from '../../../text.ts';
import { characters, command } from '../kit.ts';
import { awakeActor } from '../rules/acting.ts';
import { findItem } from '../rules/inventory.ts';
import { rechargeRelic, useItem } from '../rules/using.ts';
import { itemName, targets } from './parts.ts';

const carriedIn = (scope: Scope): string[] =>
  characters
    .of(scope)
    .flatMap((character) => (character === scope.acting ? character.items.map(({ name }) => name) : []));

/** Unlike a new name, it ends where the thing's name does, so that a target can follow. */
const carried = word('Item', carriedIn, {
  unknown: (text, scope) =>
    notUnderstood(
      'unknown-item',
      scope.acting
        ? `${scope.acting.name} has no ${text}.${didYouMean(text, carriedIn(scope))}`
        : 'Whose? Add as=Name.',
    ),
});

const use = command({
  name: 'use',
  about:
    'Use a relic, a drug, a taser or the like, on yourself or on those named. It spends a charge, or the thing itself.',
  who: 'anyone',
  parts: { name: required(carried, 'Use what? Give its name.'), targets },
  run(turn, { name, targets }) {
    const character = awakeActor(turn);
    useItem(turn, character, findItem(character, name), targets);
  },
});

const recharge = command({
  name: 'recharge',
  about: "Refill a relic's charges, once its condition is met, and pay what that costs.",
  who: 'anyone',
  parts: { name: itemName },
  run(turn, { name }) {
    const character = awakeActor(turn);
    rechargeRelic(turn, character, findItem(character, name));
  },
});

export const USING_COMMANDS = [use, recharge];
