import type { Range } from '../../../limits.ts';
import { oneOf } from '../../../parts/choices.ts';
import { whole } from '../../../parts/numbers.ts';
import type { Args, Part } from '../../../parts/part.ts';
import { diceLeft, inPool, layOut, limitOf, setLimit } from '../rules/pool.ts';
import { eachSkill, SKILLS, type Skill, skillName } from '../skills.ts';
import { FATES, type Person } from '../state.ts';
import { LARGEST_POOL } from './parts.ts';

type Whole = Part<number | undefined>;

/** `agility=4`, or `agility=4+` as a sheet prints it. */
const skillValue = (skill: Skill, range: Range): Whole =>
  whole(range, { aliases: [skillName(skill)], secondWord: 'combat', orMore: true });

const DICE = { min: 0, max: LARGEST_POOL };
const SMALL = { min: 0, max: 99 };

/** The most that the rules let an investigator's pool hold. */
export const USUAL_POOL = 6;

const poolNumbers = (dice: Range): Record<'pool' | 'limit' | 'max' | 'horror', Whole> => ({
  pool: whole(dice),
  limit: whole(dice),
  max: whole({ ...dice, min: 1 }, { aliases: ['maximum'] }),
  horror: whole(dice),
});

const BODY = { ...poolNumbers(DICE), armor: whole(SMALL, { aliases: ['armour'] }), damage: whole(SMALL) };

export const NEW_NUMBERS = { ...eachSkill((skill) => skillValue(skill, { min: 2, max: 6 })), ...BODY };

export const ANY_NUMBERS = {
  ...eachSkill((skill) => skillValue(skill, { min: 1, max: 99 })),
  ...BODY,
  horrorDice: whole(DICE),
  trauma: whole(SMALL),
  status: oneOf(FATES),
};

export const INSIGHT_NUMBERS = { insight: whole(SMALL), insightMax: whole(SMALL, { aliases: ['max-insight'] }) };

export const INVESTIGATOR_NUMBERS = { ...NEW_NUMBERS, ...poolNumbers({ min: 0, max: USUAL_POOL }), ...INSIGHT_NUMBERS };

type Given = Partial<Args<typeof ANY_NUMBERS>>;

/** The maximum holds the limit, which holds the pool. One that is not given grows to fit one that is. */
function setPool(person: Person, { max, limit, pool, horrorDice }: Given): void {
  const wanted = limit ?? Math.max(limitOf(person), pool ?? horrorDice ?? 0);
  person.maximum = max ?? Math.max(person.maximum, wanted);
  setLimit(person, Math.min(wanted, person.maximum));
  if (pool === undefined && horrorDice === undefined) return;
  const size = Math.min(limitOf(person), pool ?? Math.max(diceLeft(person), horrorDice ?? 0));
  const horror = Math.min(size, horrorDice ?? inPool(person).horror);
  layOut(person, { ordinary: size - horror, horror }, limitOf(person));
}

export function setNumbers(person: Person, given: Given): void {
  for (const skill of SKILLS) person.skills[skill] = given[skill] ?? person.skills[skill];
  for (const key of ['horror', 'armor', 'damage'] as const) person[key] = given[key] ?? person[key];
  person.shaken = given.trauma ?? person.shaken;
  person.fate = given.status ?? person.fate;
  setPool(person, given);
}
