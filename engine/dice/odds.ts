import type { Odds } from '../screen/odds.ts';
import type { Random } from './random.ts';

/** Runs `throwing` once for every combination of faces that these dice can show. */
export function everyThrow<T>(sides: readonly number[], throwing: (roll: Random) => T): T[] {
  const combinations = sides.reduce((product, count) => product * count, 1);
  return Array.from({ length: combinations }, (_, combination) => {
    let rest = combination;
    return throwing((count) => {
      const face = (rest % count) + 1;
      rest = Math.floor(rest / count);
      return face;
    });
  });
}

export const shareOf = <T>(throws: readonly T[], counts: (thrown: T) => boolean): number =>
  throws.filter(counts).length / throws.length;

/** The chance that one die's face counts. With a `lean` there are two dice: above 0 the higher is kept, and below 0 the lower. */
export function leaningChance(sides: number, lean: number, counts: (face: number) => boolean): number {
  let ways = 0;
  for (let face = 1; face <= sides; face++) {
    // Of two dice, it is kept when both show it, or either does and the other is worse.
    const worse = lean > 0 ? face - 1 : sides - face;
    if (counts(face)) ways += lean ? 1 + 2 * worse : 1;
  }
  return ways / (lean ? sides ** 2 : sides);
}

export const toSucceed = (chance: number): Odds => ({ id: 'success', label: 'to succeed', chance });

/** For an `ask`: when several will roll, each one's chance goes under their name. */
export const oddsForEach = <T extends { id: string; name: string }>(
  rollers: readonly T[],
  chanceOf: (roller: T) => number,
): Odds[] =>
  rollers.map((roller) =>
    rollers.length > 1 ? { id: roller.id, label: roller.name, chance: chanceOf(roller) } : toSucceed(chanceOf(roller)),
  );
