import { stat, stats, yesNoStat } from '../../kit/index.ts';

export const ANY_SCORE = { min: 0, max: 99 };
export const MOST_CASH = 999_999_999;
export const SLOTS = 10;

/** Characters and foes both have these, each with a maximum. */
export const SCORE_STATS = stats({
  hp: stat({ label: 'HP', ...ANY_SCORE, initial: 3 }),
  str: stat({ label: 'STR', ...ANY_SCORE, initial: 10, aliases: ['strength'] }),
  dex: stat({ label: 'DEX', ...ANY_SCORE, initial: 10, aliases: ['dexterity'] }),
  ctrl: stat({ label: 'CTRL', ...ANY_SCORE, initial: 10, aliases: ['control', 'wil', 'cha'] }),
});

/** Characters and foes both have these. A character's gear adds to them. */
export const ARMOR_STATS = stats({
  armor: stat({ label: 'Armour, apart from gear', ...ANY_SCORE, initial: 0, aliases: ['armour'] }),
  stressArmor: stat({
    label: 'Stress armour, apart from gear',
    ...ANY_SCORE,
    initial: 0,
    aliases: ['stressArmour'],
    extra: true,
  }),
});

export const CHARACTER_STATS = stats({
  cash: stat({ label: 'Cash', min: 0, max: MOST_CASH, initial: 0 }),
  fatigue: stat({ label: 'Fatigue', min: 0, max: SLOTS, initial: 0 }),
  magic: yesNoStat({ label: 'Chaos magic' }),
});

export const FOE_STATS = stats({
  detachment: yesNoStat({ label: 'A detachment' }),
  fearless: yesNoStat({ label: 'Never flees' }),
});
