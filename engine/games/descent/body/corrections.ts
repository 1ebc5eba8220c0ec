import { type Correction, correctHarm, correction, record, setCommand } from '../../../kit/index.ts';
import { LIMITS } from '../../../limits.ts';
import { type Args, fieldOf, oneOf, text, whole } from '../../../parts/index.ts';
import { isFoe, notUnderstood } from '../../../play/index.ts';
import type { Offer } from '../../../screen/index.ts';
import { hyphenated, listed } from '../../../text.ts';
import { DICE, DICE_HELP, tidyDice } from '../cards/schema.ts';
import type { Human, Monster, Pool, State } from '../state.ts';
import { HUMAN_STATS, MONSTER_STATS, SCORE_RANGE } from '../stats.ts';
import type { DescentTurn } from '../types.ts';
import { disabledOf, poolCalled, poolsOf, woundsOf } from './pools.ts';

const HP_RANGE = { min: 0, max: 999 };
const CHARGE = ['charged', 'spent'] as const;

/** The parts for a Human's pools and specials, each in the order that the state keeps them. */
const POOL_KEYS = ['torso', 'leftArm', 'rightArm', 'leftLeg', 'rightLeg'] as const;
const SPECIAL_KEYS = ['firstSpecial', 'secondSpecial'] as const;

const { xp, ...scores } = HUMAN_STATS.parts;

export const HUMAN_NUMBERS = {
  ...scores,
  torso: whole(HP_RANGE),
  leftArm: whole(HP_RANGE),
  rightArm: whole(HP_RANGE),
  leftLeg: whole(HP_RANGE),
  rightLeg: whole(HP_RANGE),
  xp,
  firstSpecial: oneOf(CHARGE),
  secondSpecial: oneOf(CHARGE),
};

export const MONSTER_NUMBERS = {
  torso: whole(HP_RANGE),
  ...MONSTER_STATS.parts,
  resistance: whole(SCORE_RANGE),
  damage: text(LIMITS.nameLength),
  special: oneOf(CHARGE),
  pool: text(LIMITS.nameLength),
  hp: whole(HP_RANGE, { label: 'HP' }),
};

/** A correction may go past the pool's maximum, which it then raises. */
function setHp(pool: Pool | undefined, hp: number | undefined): void {
  if (pool && hp !== undefined) Object.assign(pool, { hp, max: Math.max(hp, pool.max) });
}

export function setHuman(human: Human, numbers: Args<typeof HUMAN_NUMBERS>): void {
  HUMAN_STATS.set(human, numbers);
  for (const [at, key] of POOL_KEYS.entries()) setHp(poolsOf(human)[at], numbers[key]);
  for (const [at, key] of SPECIAL_KEYS.entries()) {
    const special = human.specials[at];
    if (special && numbers[key]) special.charged = numbers[key] === 'charged';
  }
}

export function setMonster(monster: Monster, numbers: Args<typeof MONSTER_NUMBERS>): void {
  const { torso, resistance, damage, special, pool, hp } = numbers;
  if (pool !== undefined && hp === undefined) notUnderstood('missing-part', `Set the ${pool} to what? Add hp=N.`);
  if (damage !== undefined && !DICE.test(tidyDice(damage))) notUnderstood('bad-dice', DICE_HELP);
  MONSTER_STATS.set(monster, numbers);
  setHp(monster.torso, torso);
  setHp(poolCalled(monster, pool), hp);
  monster.resistance.amount = resistance ?? monster.resistance.amount;
  if (damage) monster.attack = { ...monster.attack, damage: tidyDice(damage) };
  if (special) monster.charged = special === 'charged';
}

/** Takes the hits and the lost limbs that the correction undoes out of the recap. */
function correctHuman(turn: DescentTurn, human: Human, numbers: Args<typeof HUMAN_NUMBERS>): void {
  const [wounds, wereDisabled] = [woundsOf(human), disabledOf(human)];
  setHuman(human, numbers);
  correctHarm(turn, human, 'hp', woundsOf(human) - wounds);
  for (const limb of human.limbs)
    correctHarm(turn, human, limb.name, Number(limb.hp === 0) - Number(wereDisabled.includes(limb)));
}

/** What the log calls a part of `set`. A Human's part is refused for a monster, and the reverse. */
function partName({ who, name }: Correction<State>, key: string): string {
  if (key === 'name') return 'the name';
  const own = isFoe(who) ? MONSTER_NUMBERS : HUMAN_NUMBERS;
  if (!(key in own)) {
    const keys = Object.keys(own).map(hyphenated).join(', ');
    notUnderstood('not-theirs', `${name} has no ${hyphenated(key)}. Set any of: ${keys}.`);
  }
  const special = isFoe(who) ? undefined : who.specials.find((_, at) => SPECIAL_KEYS[at] === key);
  return special?.name ?? fieldOf(own, key).label;
}

export const set = setCommand({
  about: 'Correct any number of a Human or a monster. A monster\'s other pools are set like: pool="Claws" hp=4',
  example: 'torso=10',
  parts: { ...HUMAN_NUMBERS, ...MONSTER_NUMBERS },
  run(turn: DescentTurn, numbers, corrected) {
    const { who, name, given } = corrected;
    const changes = given.map(([key, value]) => `${partName(corrected, key)} ${value}`);
    record(turn, who, `${name} now has ${listed(changes)}.`);
    if (isFoe(who)) setMonster(who, numbers);
    else correctHuman(turn, who, numbers);
  },
});

const chargeOf = ({ charged }: { charged: boolean }): string => (charged ? 'charged' : 'spent');

export function humanCorrections(human: Human): Record<'hp' | 'scores' | 'specials', Offer> {
  const pools = POOL_KEYS.map((part, at) => ({ part, initial: poolsOf(human)[at]?.hp }));
  const specials = SPECIAL_KEYS.map((part, at) => {
    const special = human.specials[at];
    return special && { part, label: special.name, initial: chargeOf(special) };
  });
  return {
    hp: correction(set, human, { id: 'hp', label: 'Correct HP', fields: pools }),
    scores: correction(set, human, { id: 'scores', label: 'Correct scores and XP', fields: HUMAN_STATS.fields(human) }),
    specials: correction(set, human, { id: 'specials', label: 'Correct specials', fields: specials }),
  };
}

export const monsterCorrection = (monster: Monster): Offer =>
  correction(set, monster, {
    id: `correct-${monster.id}`,
    label: `Correct ${monster.name}`,
    fields: [
      ...MONSTER_STATS.fields(monster),
      { part: 'resistance', initial: monster.resistance.amount },
      { part: 'special', label: 'Its special', initial: chargeOf(monster) },
      { part: 'damage', label: "Its attack's damage", initial: monster.attack.damage },
    ],
  });

export const poolCorrection = (monster: Monster, { name, hp }: Pool): Offer =>
  correction(set, monster, {
    id: 'hp',
    label: `Correct the ${name}`,
    args: { pool: name },
    fields: [{ part: 'hp', initial: hp }],
  });
