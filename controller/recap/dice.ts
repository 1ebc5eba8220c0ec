import { lies, type RollBeat, type StagedDie } from '../../engine/screen/beats.ts';
import type { Spread } from '../../wire/recap.ts';

const MOST_BARS = 20;
const ROLE_NAMES = { house: 'House Die', horror: 'Horror dice' };

/** A call or a reroll shows dice again that were counted when they fell. */
export const thrownIn = ({ dice }: RollBeat): StagedDie[] => dice.filter((die) => !lies(die));

function spreadOf(name: string, sides: number, faces: number[]): Spread {
  const run = sides > MOST_BARS ? Math.ceil(sides / 10) : 1;
  const bars = Array.from({ length: Math.ceil(sides / run) }, (_, at) => {
    const [low, high] = [at * run + 1, Math.min(sides, (at + 1) * run)];
    return {
      label: low === high ? String(low) : `${low}–${high}`,
      count: faces.filter((face) => face >= low && face <= high).length,
      fair: (faces.length * (high - low + 1)) / sides,
    };
  });
  return { name, sides, thrown: faces.length, mean: faces.reduce((sum, face) => sum + face, 0) / faces.length, bars };
}

/** Each kind of die, the most thrown first. */
export function spreadsOf(rolls: readonly RollBeat[]): Spread[] {
  const kinds = new Map<string, { sides: number; faces: number[] }>();
  for (const { sides, value, role } of rolls.flatMap(thrownIn)) {
    const name = role === 'normal' ? `d${sides}` : ROLE_NAMES[role];
    const kind = kinds.get(name) ?? { sides, faces: [] };
    kind.faces.push(value);
    kinds.set(name, kind);
  }
  return [...kinds].map(([name, { sides, faces }]) => spreadOf(name, sides, faces)).sort((a, b) => b.thrown - a.thrown);
}

/**
 * How far someone's dice fell from fair ones, in standard deviations and in the direction that they hoped for.
 * Many good dice outweigh one great one. The House Die is the house's, and no face is hoped for on dice that are
 * looked up one by one, so those are left out.
 */
export function luckOf(rolls: readonly RollBeat[]): number | null {
  const scores = rolls.flatMap((roll) =>
    thrownIn(roll)
      .filter(({ role, sides }) => role !== 'house' && sides > 1 && !roll.apart)
      .map(
        ({ sides, value }) =>
          ((roll.wants === 'low' ? -1 : 1) * (value - (sides + 1) / 2)) / Math.sqrt((sides ** 2 - 1) / 12),
      ),
  );
  return scores.length ? scores.reduce((sum, score) => sum + score, 0) / Math.sqrt(scores.length) : null;
}
