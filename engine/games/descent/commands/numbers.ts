import { LIMITS } from '../../../limits.ts';
import { oneOf } from '../../../parts/choices.ts';
import { whole } from '../../../parts/numbers.ts';
import type { Args } from '../../../parts/part.ts';
import { text } from '../../../parts/texts.ts';
import { isFoe } from '../../../play/cast.ts';
import { notUnderstood } from '../../../play/refusal.ts';
import { capitalised, hyphenated } from '../../../text.ts';
import { DICE, DICE_HELP, tidyDice } from '../cards/schema.ts';
import { poolCalled, scoreName } from '../rules/body.ts';
import { type Fighter, type Human, type Monster, type Pool, SCORES } from '../state.ts';

const SCORE_RANGE = { min: 0, max: 99 };
const HP_RANGE = { min: 0, max: 999 };
export const CHARGE = ['charged', 'spent'] as const;

const BOTH = { torso: whole(HP_RANGE), dodge: whole(SCORE_RANGE), stamina: whole(SCORE_RANGE) };

export const HUMAN_NUMBERS = {
  dex: whole(SCORE_RANGE, { aliases: ['dexterity'] }),
  int: whole(SCORE_RANGE, { aliases: ['intelligence'] }),
  arc: whole(SCORE_RANGE, { aliases: ['arcana'] }),
  ...BOTH,
  leftArm: whole(HP_RANGE),
  rightArm: whole(HP_RANGE),
  leftLeg: whole(HP_RANGE),
  rightLeg: whole(HP_RANGE),
  xp: whole(HP_RANGE),
  firstSpecial: oneOf(CHARGE),
  secondSpecial: oneOf(CHARGE),
};

export const MONSTER_NUMBERS = {
  ...BOTH,
  resistance: whole(SCORE_RANGE),
  damage: text(LIMITS.nameLength),
  special: oneOf(CHARGE),
  pool: text(LIMITS.nameLength),
  hp: whole(HP_RANGE),
};

/** A correction may go past where the pool began, and raises that too. */
function setHp(pool: Pool | undefined, hp: number | undefined): void {
  if (pool && hp !== undefined) Object.assign(pool, { hp, max: Math.max(hp, pool.max) });
}

export function setHuman(human: Human, numbers: Args<typeof HUMAN_NUMBERS>): void {
  const { torso, leftArm, rightArm, leftLeg, rightLeg, firstSpecial, secondSpecial } = numbers;
  for (const number of [...SCORES, 'xp'] as const) human[number] = numbers[number] ?? human[number];
  setHp(human.torso, torso);
  for (const [at, hp] of [leftArm, rightArm, leftLeg, rightLeg].entries()) setHp(human.limbs[at], hp);
  for (const [at, charge] of [firstSpecial, secondSpecial].entries()) {
    const special = human.specials[at];
    if (special && charge) special.charged = charge === 'charged';
  }
}

export function setMonster(monster: Monster, numbers: Args<typeof MONSTER_NUMBERS>): void {
  const { torso, dodge, stamina, resistance, damage, special, pool, hp } = numbers;
  if (pool !== undefined && hp === undefined) notUnderstood('missing-part', `Set the ${pool} to what? Add hp=N.`);
  if (damage !== undefined && !DICE.test(tidyDice(damage))) notUnderstood('bad-dice', DICE_HELP);
  setHp(monster.torso, torso);
  setHp(poolCalled(monster, pool), hp);
  monster.dodge = dodge ?? monster.dodge;
  monster.stamina = stamina ?? monster.stamina;
  monster.resistance.amount = resistance ?? monster.resistance.amount;
  if (damage) monster.attack = { ...monster.attack, damage: tidyDice(damage) };
  if (special) monster.charged = special === 'charged';
}

/** A part of `set`, in words. One that belongs to the other side is refused. */
export function inWords(who: Fighter, key: string, value: unknown): string {
  if (key === 'name') return `the name ${value}`;
  const own = Object.keys(isFoe(who) ? MONSTER_NUMBERS : HUMAN_NUMBERS);
  if (!own.includes(key))
    notUnderstood(
      'not-theirs',
      `${who.name} has no ${hyphenated(key)}. Set any of: ${own.map(hyphenated).join(', ')}.`,
    );
  const special = isFoe(who) ? undefined : who.specials[['firstSpecial', 'secondSpecial'].indexOf(key)];
  const score = SCORES.find((each) => each === key);
  const plain = key.length === 2 ? key.toUpperCase() : capitalised(hyphenated(key).replace('-', ' '));
  return `${special?.name ?? (score ? scoreName(score) : plain)} ${value}`;
}
