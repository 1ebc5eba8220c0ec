import {
  type Correction,
  correctHarm,
  correction,
  newFacts,
  nothingChanges,
  record,
  setCommand,
} from '../../../kit/index.ts';
import { LIMITS } from '../../../limits.ts';
import { type Args, fieldOf, oneOf, type Parts, text, whole } from '../../../parts/index.ts';
import { asStored, isFoe, isHidden, notUnderstood } from '../../../play/index.ts';
import type { Offer } from '../../../screen/index.ts';
import { hyphenated, listed, sentence } from '../../../text.ts';
import { DICE, DICE_HELP, tidyDice } from '../cards/schema.ts';
import type { Fighter, Human, Monster, Pool, State } from '../state.ts';
import { HUMAN_STATS, MONSTER_STATS, SCORE_RANGE } from '../stats.ts';
import type { DescentTurn } from '../types.ts';
import { announceSlain } from './harm.ts';
import { isAlive, poolCalled, poolsOf, woundsOf } from './pools.ts';

const HP_RANGE = { min: 0, max: 999 };
const MAX_RANGE = { ...HP_RANGE, min: 1 };
const CHARGE = ['charged', 'spent'] as const;

/** The parts for a Human's pools and specials, each in the order that the state keeps them. */
const POOL_KEYS = ['torso', 'leftArm', 'rightArm', 'leftLeg', 'rightLeg'] as const;
const MAX_KEYS = ['maxTorso', 'maxLeftArm', 'maxRightArm', 'maxLeftLeg', 'maxRightLeg'] as const;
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

const HUMAN_MAXIMA = {
  maxTorso: whole(MAX_RANGE, { extra: true }),
  maxLeftArm: whole(MAX_RANGE, { extra: true }),
  maxRightArm: whole(MAX_RANGE, { extra: true }),
  maxLeftLeg: whole(MAX_RANGE, { extra: true }),
  maxRightLeg: whole(MAX_RANGE, { extra: true }),
};

const MONSTER_MAXIMA = { maxHp: whole(MAX_RANGE, { label: 'Max HP', extra: true }) };

/** HP above the pool's maximum raise it only until they are corrected again, so that a slip can be taken back. */
function setHp(pool: Pool | undefined, hp: number | undefined): void {
  if (!pool || hp === undefined || hp === pool.hp) return;
  const own = pool.raisedFrom ?? pool.max;
  Object.assign(pool, { hp, max: Math.max(hp, own), raisedFrom: hp > own ? own : undefined });
}

function setMax(pool: Pool | undefined, max: number | undefined): void {
  if (pool && max !== undefined && max !== pool.max)
    Object.assign(pool, { hp: Math.min(pool.hp, max), max, raisedFrom: undefined });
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
  if (pool !== undefined && hp === undefined) notUnderstood('missing-part', `Set the ${pool} to what?`, 'Add hp=N.');
  if (damage !== undefined && !DICE.test(tidyDice(damage))) notUnderstood('bad-dice', DICE_HELP);
  MONSTER_STATS.set(monster, numbers);
  setHp(monster.torso, torso);
  setHp(poolCalled(monster, pool), hp);
  monster.resistance.amount = resistance ?? monster.resistance.amount;
  if (damage) monster.attack = { ...monster.attack, damage: tidyDice(damage) };
  if (special) monster.charged = special === 'charged';
}

function correctHuman(human: Human, numbers: Args<typeof HUMAN_NUMBERS & typeof HUMAN_MAXIMA>): void {
  for (const [at, key] of MAX_KEYS.entries()) setMax(poolsOf(human)[at], numbers[key]);
  setHuman(human, numbers);
}

/** Takes the hits and the lost limbs that a correction has undone out of the recap. */
function correctRecap(turn: DescentTurn, human: Human, before: Fighter): void {
  correctHarm(turn, human, 'hp', woundsOf(human) - woundsOf(before));
  for (const [at, limb] of human.limbs.entries())
    correctHarm(turn, human, limb.name, Number(limb.hp === 0) - Number(before.limbs[at]?.hp === 0));
}

/** The table hears of a death by correction as of any other, and a death that is taken back is not left to read aloud. */
function correctStory(turn: DescentTurn, monster: Monster, before: Fighter): void {
  if (isHidden(monster) || isAlive(monster) === isAlive(before)) return;
  if (isAlive(monster)) turn.state.script = turn.state.script.filter((words) => words !== monster.defeat);
  else announceSlain(turn, monster);
}

function correctMonster(monster: Monster, numbers: Args<typeof MONSTER_NUMBERS & typeof MONSTER_MAXIMA>): void {
  const { pool, hp, maxHp } = numbers;
  setMax(poolCalled(monster, pool), maxHp);
  setMonster(monster, maxHp && hp === undefined ? { ...numbers, pool: undefined } : numbers);
}

const chargeOf = ({ charged }: { charged: boolean }): string => (charged ? 'charged' : 'spent');

const worded = (parts: Parts, values: object): string[] =>
  Object.entries(values).map(([key, value]) => `${fieldOf(parts, key).label} ${value}`);

/** All that can be corrected, as the pages word it. */
function numbersOf(who: Fighter): string[] {
  const pools = poolsOf(who).flatMap(({ name, hp, max }) => [`${name} ${hp}`, `Max ${name.toLowerCase()} ${max}`]);
  if (!isFoe(who)) {
    const specials = who.specials.map((special) => `${special.name} ${chargeOf(special)}`);
    return [...worded(HUMAN_STATS.parts, HUMAN_STATS.starting(who)), ...pools, ...specials];
  }
  return [
    ...worded(MONSTER_STATS.parts, MONSTER_STATS.starting(who)),
    ...pools,
    `Resistance ${who.resistance.amount}`,
    `its special ${chargeOf(who)}`,
    `an attack of ${who.attack.damage}`,
  ];
}

/** A Human's part is refused for a monster, and the reverse. */
function refuseOthers({ who, name, given }: Correction<State>): void {
  const own = isFoe(who) ? { ...MONSTER_NUMBERS, ...MONSTER_MAXIMA } : { ...HUMAN_NUMBERS, ...HUMAN_MAXIMA };
  const [stray] = given.find(([key]) => key !== 'name' && !(key in own)) ?? [];
  const keys = Object.keys(own).map(hyphenated).join(', ');
  if (stray) notUnderstood('not-theirs', `${name} has no ${hyphenated(stray)}.`, `Set any of: ${keys}.`);
}

export const set = setCommand({
  about: 'Correct any number of a Human or a monster. A monster\'s other pools are set like: pool="Claws" hp=4',
  example: 'torso=10',
  parts: { ...HUMAN_NUMBERS, ...HUMAN_MAXIMA, ...MONSTER_NUMBERS, ...MONSTER_MAXIMA },
  run(turn: DescentTurn, numbers, corrected) {
    const { who, name } = corrected;
    refuseOthers(corrected);
    const before = asStored(who);
    if (isFoe(who)) correctMonster(who, numbers);
    else correctHuman(who, numbers);
    const changes = newFacts(before, who, numbersOf);
    if (name !== who.name) record(turn, who, sentence(`${name} is now called ${who.name}`));
    if (changes.length) record(turn, who, sentence(`${who.name} now has ${listed(changes)}`));
    else if (name === who.name) record(turn, who, nothingChanges(name));
    if (isFoe(who)) correctStory(turn, who, before);
    else correctRecap(turn, who, before);
  },
});

export function humanCorrections(human: Human): Record<'hp' | 'scores' | 'specials', Offer> {
  const pools = POOL_KEYS.map((part, at) => ({ part, initial: poolsOf(human)[at]?.hp }));
  const maxima = MAX_KEYS.map((part, at) => ({ part, initial: poolsOf(human)[at]?.max }));
  const specials = SPECIAL_KEYS.map((part, at) => {
    const special = human.specials[at];
    return special && { part, label: special.name, initial: chargeOf(special) };
  });
  return {
    hp: correction(set, human, { id: 'hp', label: 'Correct HP', fields: [...pools, ...maxima] }),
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

export const poolCorrection = (monster: Monster, { name, hp, max }: Pool): Offer =>
  correction(set, monster, {
    id: 'hp',
    label: `Correct the ${name}`,
    args: { pool: name },
    fields: [
      { part: 'hp', initial: hp },
      { part: 'maxHp', initial: max },
    ],
  });
