import { type Stat, stat, stats } from '../../kit/index.ts';
import { capitalised } from '../../text.ts';

export const SKILLS = [
  'agility',
  'athletics',
  'intuition',
  'knowledge',
  'lore',
  'melee',
  'presence',
  'ranged',
  'resolve',
  'wits',
] as const;

export const ATTACK_SKILLS = ['melee', 'ranged', 'lore'] as const;

export type Skill = (typeof SKILLS)[number];

export const FULL_NAMES = { 'melee combat': 'melee', 'ranged combat': 'ranged' } as const;

export const skillName = (skill: Skill): string =>
  capitalised(skill) + (skill === 'melee' || skill === 'ranged' ? ' Combat' : '');

export const USUAL_SKILL = 4;

/** The most that the rules let an investigator's pool hold. */
export const USUAL_POOL = 6;
export const LARGEST_POOL = 20;

const DICE = { min: 0, max: LARGEST_POOL };
const COUNT = { min: 0, max: 99, initial: 0 };

/** A skill is typed as `agility=4`, or as a sheet prints it: `melee combat 4+`. */
const skillStat = (skill: Skill): Stat<number> =>
  stat({
    label: skillName(skill),
    initial: USUAL_SKILL,
    min: 1,
    max: 99,
    usual: { min: 2, max: 6 },
    look: 'row',
    aliases: [skillName(skill)],
    secondWord: 'combat',
    orMore: true,
  });

export const SKILL_STATS = stats(
  Object.fromEntries(SKILLS.map((skill) => [skill, skillStat(skill)])) as Record<Skill, Stat<number>>,
);

/** A stat that is declared here belongs to investigators and to NPCs. */
const OF_EVERYONE = {
  armor: stat({ label: 'Armour', ...COUNT, aliases: ['armour'] }),
  damage: stat({ label: 'Damage unarmed', ...COUNT, initial: 1 }),
};

export const INVESTIGATOR_STATS = stats({
  insight: stat({ label: 'Insight', ...COUNT, initial: 1 }),
  insightMax: stat({ label: 'Insight each game session', ...COUNT, initial: 1, aliases: ['max-insight'] }),
  ...OF_EVERYONE,
});

export const NPC_STATS = stats({
  ...OF_EVERYONE,
});

/** The numbers of a weapon or an attacking spell. Only the players judge its range, and 0 leaves that unstated. */
export const WEAPON_STATS = stats({
  damage: stat({ label: 'Damage', min: 0, max: 20, initial: 1 }),
  horror: stat({ label: 'Horror', min: 0, max: 20, initial: 0 }),
  extra: stat({ label: 'Additional dice', min: 0, max: 20, initial: 0 }),
  range: stat({ label: 'Range in feet', min: 0, max: 9999, initial: 0, extra: true }),
});

// The stats below bound one another, or are corrected in forms of their own, so each is used by name.

/** The most dice that the pool holds while there is no damage. */
export const MAXIMUM = stat({ label: 'Maximum', ...DICE, min: 1, initial: USUAL_POOL, aliases: ['maximum'] });

/** How many dice of the pool are horror dice after a refill. */
export const HORROR = stat({ label: 'Horror', ...DICE, initial: 0 });

/** What earlier traumas add to trauma rolls, until the game session ends. */
export const SHAKEN = stat({ label: 'Added to trauma rolls', ...COUNT });
