import { word } from '../../../parts/choices.ts';
import { flag } from '../../../parts/flags.ts';
import { amount, whole } from '../../../parts/numbers.ts';
import type { Args } from '../../../parts/part.ts';
import { doer } from '../../../play/cast.ts';
import { refusePrompt } from '../../../play/prompts.ts';
import { notUnderstood } from '../../../play/refusal.ts';
import { listed } from '../../../text.ts';
import type { ArkhamTurn } from '../kit.ts';
import { type Effort, MOST_EXTRA } from '../rules/action.ts';
import { obstacle, refuse } from '../rules/person.ts';
import { diceLeft } from '../rules/pool.ts';
import { FULL_NAMES, SKILLS, type Skill } from '../skills.ts';
import type { Person, Task } from '../state.ts';

export const LARGEST_POOL = 20;

export const skill = word('skill', SKILLS, { spellings: FULL_NAMES });
export const vs = whole({ min: 1, max: 3 }, { aliases: ['versus', 'difficulty'] });

/** `3`, or as it is said aloud: `with 3 dice`, `3 with advantage`. */
const count = amount({ min: 1, max: 99 }, { hint: 'DICE', leadIns: ['with'], units: ['dice', 'die'] });

export const FROM_POOL = { count, horror: whole({ min: 0, max: 99 }) };

export const EDGES = { advantage: flag({ aliases: ['adv'] }), disadvantage: flag({ aliases: ['dis', 'disadv'] }) };

/** The parts of every complex action and reaction. */
export const HAND = {
  ...FROM_POOL,
  ...EDGES,
  extra: whole({ min: 0, max: MOST_EXTRA }, { aliases: ['additional', 'bonus'] }),
  insight: flag(),
  unhindered: flag(),
};

export type HandArgs = Args<typeof HAND>;

export const noSkill = (example: string): never =>
  notUnderstood('missing-part', `With which skill? Write it like: ${example}. The skills are ${listed(SKILLS)}.`);

/** The investigator or NPC who acts, about to do something that answers no prompt. */
export function freeAgent(turn: ArkhamTurn): Person {
  refusePrompt(turn);
  return doer(turn);
}

export const taskOf = (
  skill: Skill,
  label: string,
  { advantage, disadvantage }: Args<typeof EDGES>,
  difficulty = 1,
): Task => ({
  skill,
  label,
  difficulty,
  advantage,
  disadvantage,
});

/** An answer to a prompt takes the `fewest` dice that can succeed, unless it says otherwise. */
export const effortOf = ({ count, horror, extra = 0, insight, unhindered }: HandArgs, fewest = 1): Effort => ({
  count: count ?? Math.max(1, horror ?? 0, fewest),
  horror,
  extra,
  insight,
  unhindered,
});

/** An action of one's own accord says how many dice it takes. */
export function statedEffort(turn: ArkhamTurn, args: HandArgs, example: string): Effort {
  const person = doer(turn);
  refuse(obstacle(turn.state, person, 'action'));
  if (args.count || args.horror) return effortOf(args);
  const left = diceLeft(person);
  return notUnderstood(
    'missing-part',
    `How many dice? ${person.name} has ${left}. Write it like: ${example} ${Math.min(2, left)}`,
  );
}
