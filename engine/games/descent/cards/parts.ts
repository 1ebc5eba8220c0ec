import { word } from '../../../parts/index.ts';
import { monstersOf } from '../body/pools.ts';
import { LIMBS, type State, TORSO } from '../state.ts';
import type { DescentScope } from '../types.ts';

// The parts of commands that name something on a card or on the map.

/** Gives each name, and each other spelling, after each of the little words that people put before it. */
export function ledBy(
  leadIns: string[],
  names: readonly string[],
  spellings: Record<string, string>,
): Record<string, string> {
  const all = [...names.map((name) => [name, name]), ...Object.entries(spellings)];
  const led = leadIns.flatMap((leadIn) => all.map(([spelling, name]) => [`${leadIn} ${spelling}`, name]));
  return { ...spellings, ...Object.fromEntries(led) };
}

/** Only the items that have been found are known by name. */
export const itemNames = ({ items, relics }: State): string[] => [...relics, ...items.map(({ name }) => name)];

export const specialNames = ({ characters }: State): string[] =>
  characters.flatMap(({ specials }) => specials.map(({ name }) => name));

export const monsterPoolNames = (state: State): string[] =>
  monstersOf(state).flatMap(({ limbs }) => limbs.map(({ name }) => name));

export const SPECIAL_PART = word('special', ({ state }: DescentScope) => specialNames(state));

const POOL_WORDING = { label: 'Where', spellings: { body: TORSO } };

export const HUMAN_POOL_PART = word<string>('pool', [TORSO, ...LIMBS], POOL_WORDING);

export const ANY_POOL_PART = word(
  'pool',
  ({ state }: DescentScope) => [...new Set([TORSO, ...monsterPoolNames(state), ...LIMBS])],
  POOL_WORDING,
);
