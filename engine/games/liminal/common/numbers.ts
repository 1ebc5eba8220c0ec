import { type Args, type OpenPart, whole } from '../../../parts/index.ts';
import { type Fighter, SCORES, type Score } from '../state.ts';
import { ANY_SCORE, ARMOR_STATS, SCORE_STATS } from '../stats.ts';

export const NUMBERS = { ...SCORE_STATS.parts, ...ARMOR_STATS.parts };

export const MAXIMA = {
  maxHp: whole(ANY_SCORE, { label: 'Max HP' }),
  maxStr: whole(ANY_SCORE, { label: 'Max STR' }),
  maxDex: whole(ANY_SCORE, { label: 'Max DEX' }),
  maxCtrl: whole(ANY_SCORE, { label: 'Max CTRL' }),
};

export const MAX_OF = { hp: 'maxHp', str: 'maxStr', dex: 'maxDex', ctrl: 'maxCtrl' } as const;

/** A score above its maximum raises that only until it is corrected again, so that a slip can be taken back. */
function makeRoomFor(who: Fighter, score: Score, now: number): void {
  const own = who.raisedFrom[score] ?? who.max[score];
  setMax(who, score, Math.max(own, now));
  if (now > own) who.raisedFrom[score] = own;
}

export function setMax(who: Fighter, score: Score, max: number): void {
  who.max[score] = max;
  delete who.raisedFrom[score];
}

/** A maximum below its score lowers that, unless both are given. */
export function setNumbers(who: Fighter, numbers: Args<typeof NUMBERS> & Partial<Args<typeof MAXIMA>>): void {
  const { dex } = who;
  for (const score of SCORES) {
    const [now, max] = [numbers[score], numbers[MAX_OF[score]]];
    if (max !== undefined) setMax(who, score, max);
    else if (now !== undefined) makeRoomFor(who, score, now);
    who[score] = now ?? Math.min(who[score], max ?? who[score]);
  }
  // A DEX that the GM sets has no stims in it to wear off.
  if (who.dex !== dex || (numbers.dex !== undefined && numbers.maxDex === undefined)) who.temporaryDex = 0;
  ARMOR_STATS.set(who, numbers);
}

export function startWith(who: Fighter, numbers: Args<typeof NUMBERS>): void {
  setNumbers(who, numbers);
  for (const score of SCORES) setMax(who, score, who[score]);
}

export const NEW_NUMBER_FIELDS: OpenPart<typeof NUMBERS>[] = [
  ...SCORE_STATS.fields(),
  { ...ARMOR_STATS.field('armor'), label: 'Armour' },
];

/** The stats that a form for someone new leaves out, or shows as a toggle. */
const NOT_LISTED = ['cash', 'fatigue', 'magic', 'detachment', 'fearless'];

export const isListedWhenNew = ({ part }: { part: string }): boolean => !NOT_LISTED.includes(part);
