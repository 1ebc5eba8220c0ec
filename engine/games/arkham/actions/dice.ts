import { toSucceed } from '../../../dice/odds.ts';
import { die, drop, sumOf } from '../../../dice/throw.ts';
import { some } from '../../../kit/index.ts';
import type { Die, Odds, PoolDice } from '../../../screen/index.ts';
import { fold, plural } from '../../../text.ts';
import type { ArkhamRules } from '../settings.ts';
import type { Action, Injury, Person } from '../state.ts';
import type { Skill } from '../stats.ts';
import { skillsIn } from '../tables/rows.ts';
import type { ArkhamTurn } from '../types.ts';

interface Circumstances {
  reaction?: boolean;
  /** The hurt arm or leg plays no part. */
  unhindered?: boolean;
}

/** The injuries that weigh on a roll. Copies of one count once. */
export function hindrances({ injuries }: Person, skill: Skill, { reaction, unhindered }: Circumstances = {}): Injury[] {
  return [...new Map(injuries.map((injury) => [fold(injury.name), injury])).values()].filter(
    ({ penalty, skills, rule }) => {
      if (!penalty || (unhindered && rule === 'limb')) return false;
      return skills ? skillsIn(skills).includes(skill) : !reaction;
    },
  );
}

/** The lowest face that succeeds. Whatever is taken off the dice, a 6 succeeds and a 1 fails. */
export function faceFor(person: Person, skill: Skill, circumstances?: Circumstances): number {
  const penalty = sumOf(hindrances(person, skill, circumstances).map((injury) => injury.penalty ?? 0));
  return Math.min(6, Math.max(2, person.skills[skill] + penalty));
}

/** The dice that are about to be rolled. `ordinary` and `horror` come from the pool. */
export interface DiceToRoll extends PoolDice {
  extra?: number;
  fromWeapon?: number;
  advantage: boolean;
  disadvantage: boolean;
}

/** The role of each die that is no horror die. */
const ordinaryRoles = ({ ordinary, extra = 0, fromWeapon = 0, advantage, disadvantage }: DiceToRoll): string[] => [
  ...Array<string>(ordinary).fill('pool'),
  ...Array<string>(extra).fill('extra'),
  ...Array<string>(fromWeapon).fill('weapon'),
  ...some(advantage && 'advantage', disadvantage && 'disadvantage'),
];

/** Ordinary dice come first, so of two equal faces it is the ordinary one that is dropped. */
export function rollDice(toRoll: DiceToRoll, roll: ArkhamTurn['roll']): Die[] {
  const dice = [
    ...ordinaryRoles(toRoll).map((role) => die(6, roll(6, role))),
    ...Array.from({ length: toRoll.horror }, () => die(6, roll(6, 'horror'), 'horror')),
  ];
  if (toRoll.advantage) drop(dice, 'low');
  if (toRoll.disadvantage) drop(dice, 'high');
  return dice;
}

export const isHit = ({ kept, value }: Die, face: number): boolean => kept && value >= face;

export const isHorrorOne = ({ role, value }: Die): boolean => role === 'horror' && value === 1;

export const bringsTrauma = (die: Die, { settings }: ArkhamRules): boolean =>
  isHorrorOne(die) && (die.kept || settings.droppedHorrorCounts);

export const successesOf = ({ dice, face, inspired }: Action): number =>
  dice.filter((each) => isHit(each, face)).length + Number(inspired);

export const succeeded = (action: Action): boolean => successesOf(action) >= action.difficulty;

/** The chance of each number of hits, from none to all. */
function hitChances(dice: number, face: number): number[] {
  const hit = (7 - face) / 6;
  let chances = [1];
  for (let rolled = 0; rolled < dice; rolled++) {
    chances = [...chances, 0].map((chance, hits, before) => chance * (1 - hit) + (before[hits - 1] ?? 0) * hit);
  }
  return chances;
}

function successChance(toRoll: DiceToRoll, face: number, difficulty: number): number {
  if (difficulty <= 0) return 1;
  const dice = ordinaryRoles(toRoll).length + toRoll.horror;
  // The lowest die is a hit only if all are; the highest is one if any is.
  const kept = (hits: number): number => Math.min(hits, dice - Number(toRoll.advantage)) - Number(toRoll.disadvantage);
  return Math.min(
    1,
    hitChances(dice, face).reduce((sum, chance, hits) => sum + (kept(hits) >= difficulty ? chance : 0), 0),
  );
}

function traumaChance(toRoll: DiceToRoll, { settings }: ArkhamRules): number {
  const noOne = (dice: number): number => (5 / 6) ** dice;
  // Advantage takes away a horror 1 only when it is the only 1 that is rolled.
  const spared =
    toRoll.advantage && !settings.droppedHorrorCounts
      ? (toRoll.horror / 6) * noOne(toRoll.horror - 1 + ordinaryRoles(toRoll).length)
      : 0;
  return 1 - noOne(toRoll.horror) - spared;
}

export const oddsOf = (toRoll: DiceToRoll, face: number, difficulty: number, rules: ArkhamRules): Odds[] => [
  toSucceed(successChance(toRoll, face, difficulty)),
  { id: 'trauma', label: 'trauma', chance: traumaChance(toRoll, rules) },
];

export const successesText = (count: number): string => plural(count, 'success', 'successes');
