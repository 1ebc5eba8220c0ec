import { toSucceed } from '../../../dice/odds.ts';
import type { Random } from '../../../dice/random.ts';
import { die, drop } from '../../../dice/throw.ts';
import type { Die } from '../../../screen/beats.ts';
import type { Odds } from '../../../screen/odds.ts';
import type { PoolDice } from '../../../screen/offers.ts';
import type { ArkhamRules } from '../settings.ts';
import type { Action } from '../state.ts';

/** The dice about to be rolled. `ordinary` counts additional dice, but not those of advantage and disadvantage. */
export interface Hand extends PoolDice {
  advantage: boolean;
  disadvantage: boolean;
}

const ordinaryIn = ({ ordinary, advantage, disadvantage }: Hand): number =>
  ordinary + Number(advantage) + Number(disadvantage);

/** Ordinary dice come first, so of two equal faces it is the ordinary one that is dropped. */
export function throwHand(hand: Hand, roll: Random): Die[] {
  const dice = [
    ...Array.from({ length: ordinaryIn(hand) }, () => die(6, roll(6))),
    ...Array.from({ length: hand.horror }, () => die(6, roll(6), 'horror')),
  ];
  if (hand.advantage) drop(dice, 'low');
  if (hand.disadvantage) drop(dice, 'high');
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

function successChance(hand: Hand, face: number, difficulty: number): number {
  if (difficulty <= 0) return 1;
  const dice = ordinaryIn(hand) + hand.horror;
  // The lowest die is a hit only if all are; the highest is one if any is.
  const kept = (hits: number): number => Math.min(hits, dice - Number(hand.advantage)) - Number(hand.disadvantage);
  return Math.min(
    1,
    hitChances(dice, face).reduce((sum, chance, hits) => sum + (kept(hits) >= difficulty ? chance : 0), 0),
  );
}

function traumaChance(hand: Hand, { settings }: ArkhamRules): number {
  const noOne = (dice: number): number => (5 / 6) ** dice;
  // Advantage takes away a horror 1 only when it is the one 1 in the hand.
  const spared =
    hand.advantage && !settings.droppedHorrorCounts ? (hand.horror / 6) * noOne(hand.horror - 1 + ordinaryIn(hand)) : 0;
  return 1 - noOne(hand.horror) - spared;
}

export const oddsOf = (hand: Hand, face: number, difficulty: number, rules: ArkhamRules): Odds[] => [
  toSucceed(successChance(hand, face, difficulty)),
  { id: 'trauma', label: 'trauma', chance: traumaChance(hand, rules) },
];
