import { whole } from '../../../parts/numbers.ts';
import type { Args } from '../../../parts/part.ts';
import { type Fighter, SCORES } from '../state.ts';
import { ANY_SCORE } from './parts.ts';

export const NUMBERS = {
  hp: whole(ANY_SCORE),
  str: whole(ANY_SCORE, { aliases: ['strength'] }),
  dex: whole(ANY_SCORE, { aliases: ['dexterity'] }),
  ctrl: whole(ANY_SCORE, { aliases: ['control', 'wil', 'cha'] }),
  armor: whole(ANY_SCORE, { aliases: ['armour'] }),
  stressArmor: whole(ANY_SCORE, { aliases: ['stressArmour'] }),
};

export const MAXIMA = {
  maxHp: whole(ANY_SCORE),
  maxStr: whole(ANY_SCORE),
  maxDex: whole(ANY_SCORE),
  maxCtrl: whole(ANY_SCORE),
};

const MAX_OF = { hp: 'maxHp', str: 'maxStr', dex: 'maxDex', ctrl: 'maxCtrl' } as const;

/** A score above its maximum raises it, and a maximum below its score lowers that, unless both are given. */
export function setNumbers(who: Fighter, numbers: Args<typeof NUMBERS> & Partial<Args<typeof MAXIMA>>): void {
  const { dex } = who;
  for (const score of SCORES) {
    const [now, max] = [numbers[score], numbers[MAX_OF[score]]];
    who.max[score] = max ?? Math.max(who.max[score], now ?? 0);
    who[score] = now ?? Math.min(who[score], max ?? who[score]);
  }
  // A DEX that is set is their own, with nothing left to wear off.
  if (who.dex !== dex || (numbers.dex !== undefined && numbers.maxDex === undefined)) who.temporaryDex = 0;
  who.armor = numbers.armor ?? who.armor;
  who.stressArmor = numbers.stressArmor ?? who.stressArmor;
}

/** A newcomer starts whole. */
export function startWith(who: Fighter, numbers: Args<typeof NUMBERS>): void {
  setNumbers(who, numbers);
  for (const score of SCORES) who.max[score] = who[score];
}
