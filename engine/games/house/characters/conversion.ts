import { UNKNOWN_RATING } from '../stats.ts';

/** For each Rating from 1 to 10, the highest level that it stands for. The figures are from the player's guide. */
const SCALES: Record<number, number[]> = {
  4: [1, 1, 2, 2, 2, 3, 3, 3, 4, 4],
  6: [1, 2, 2, 3, 3, 4, 4, 5, 5, 6],
};

export const KINDS = ['human', 'hero', 'superhero'] as const;

/** The lowest Rating that fits the level. A scale with no table, such as 20 levels, is cut into tenths. */
export function convertedRating(level: number | undefined, top: number, kind: (typeof KINDS)[number]): number {
  const rows = SCALES[top];
  let rating = UNKNOWN_RATING;
  if (level !== undefined)
    rating = rows ? rows.findIndex((highest) => level <= highest) + 1 : Math.ceil((level * 10) / top);
  if (kind === 'human') return Math.min(4, rating);
  return kind === 'superhero' ? Math.max(5, rating) : rating;
}
