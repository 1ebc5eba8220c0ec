import { maySetNumbers } from '../../../kit/index.ts';
import { type Args, amount, flag, label, whole, word } from '../../../parts/index.ts';
import { type Audience, notUnderstood, whoActs } from '../../../play/index.ts';
import { listed } from '../../../text.ts';
import { diceLeft } from '../pool.ts';
import type { ArkhamRules } from '../settings.ts';
import type { Task } from '../state.ts';
import { FULL_NAMES, SKILLS, type Skill } from '../stats.ts';
import type { ArkhamTurn } from '../types.ts';
import { obstacle, refuse } from './obstacles.ts';

export const skillPart = word('skill', SKILLS, { spellings: FULL_NAMES });
export const vs = whole(
  { min: 1, max: 3 },
  { label: 'Successes needed', extra: true, aliases: ['versus', 'difficulty'] },
);

export const FROM_POOL = {
  // It may be typed as it is said aloud: `with 3 dice`, `3 with advantage`.
  count: amount({ min: 1, max: 99 }, { label: 'Dice', hint: 'DICE', leadIns: ['with'], units: ['dice', 'die'] }),
  horror: whole({ min: 0, max: 99 }, { label: 'Horror dice' }),
};

export const ADVANTAGE_PARTS = {
  advantage: flag({ aliases: ['adv'], extra: true }),
  disadvantage: flag({ aliases: ['dis', 'disadv'], extra: true }),
};

const MOST_EXTRA = 20;

/** A player may claim as many additional dice as a few knacks would give. */
export const mostExtra = (audience: Pick<Audience, 'role'>, rules: ArkhamRules): number =>
  maySetNumbers(audience, rules) ? MOST_EXTRA : 3;

/** The parts of every complex action and reaction. */
export const ROLL_PARTS = {
  ...FROM_POOL,
  ...ADVANTAGE_PARTS,
  extra: whole(
    { min: 0, max: MOST_EXTRA },
    { label: 'Additional dice', initial: 0, extra: true, aliases: ['additional', 'bonus'] },
  ),
  insight: flag({ label: 'Spend 1 insight for advantage', extra: true }),
  unhindered: flag({ label: 'The hurt limb plays no part', extra: true }),
};

export type RollArgs = Args<typeof ROLL_PARTS>;

export const taskLabel = label({ extra: true, placeholder: 'Search the study' });

export const noSkill = (example: string): never =>
  notUnderstood('missing-part', 'With which skill?', `Write it like: ${example}. The skills are ${listed(SKILLS)}.`);

export const taskOf = (
  skill: Skill,
  label: string,
  { advantage, disadvantage }: Args<typeof ADVANTAGE_PARTS>,
  difficulty = 1,
): Task => ({
  skill,
  label,
  difficulty,
  advantage,
  disadvantage,
});

/** A roll that answers no prompt must say how many dice it takes. `example` is the command that the refusal suggests. */
export function mustStateDice(turn: ArkhamTurn, { count, horror }: RollArgs, example: string): void {
  const person = whoActs(turn);
  refuse(obstacle(turn.state, person, 'action'));
  if (count || horror) return;
  const left = diceLeft(person);
  notUnderstood(
    'missing-part',
    `How many dice? ${person.name} has ${left}.`,
    `Write it like: ${example} ${Math.min(2, left)}`,
  );
}
