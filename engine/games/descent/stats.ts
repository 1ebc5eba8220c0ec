import { stat, stats } from '../../kit/index.ts';

export const SCORE_RANGE = { min: 0, max: 99 };

const dodge = stat({ label: 'Dodge', ...SCORE_RANGE, initial: 0 });
const stamina = stat({ label: 'Stamina', ...SCORE_RANGE, initial: 0 });

// A newcomer starts with what their card says. `initial` is for a stat that cards do not hold.

const HUMAN = {
  dex: stat({ label: 'DEX', aliases: ['dexterity'], ...SCORE_RANGE, initial: 0 }),
  int: stat({ label: 'INT', aliases: ['intelligence'], ...SCORE_RANGE, initial: 0 }),
  arc: stat({ label: 'ARC', aliases: ['arcana'], ...SCORE_RANGE, initial: 0 }),
  dodge,
  stamina,
  xp: stat({ label: 'XP', min: 0, max: 999, initial: 0 }),
};

export const HUMAN_STATS = stats(HUMAN);

export const MONSTER_STATS = stats({
  dodge,
  stamina,
});

/** The scores that an attack may add, and that a scene may test. */
export const STATISTICS = ['dex', 'int', 'arc'] as const;
export type Statistic = (typeof STATISTICS)[number];

/** The stats that a d8 is rolled against. */
export const SCORES = [...STATISTICS, 'dodge', 'stamina'] as const;
export type Score = (typeof SCORES)[number];

export const scoreName = (score: Score): string => HUMAN[score].label;

export const LONG_NAMES = { dexterity: 'dex', intelligence: 'int', arcana: 'arc' } as const;
