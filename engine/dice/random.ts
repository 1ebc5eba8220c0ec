/** One fair die: a whole number from 1 to `sides`. */
export type Random = (sides: number) => number;

/** The same faces for the same seed, for tests and simulations. */
export function seeded(seed: number): Random {
  let state = seed >>> 0;
  return (sides) => {
    state = (state + 0x9e3779b9) >>> 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return Math.floor((((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32) * sides) + 1;
  };
}

export function pickOne<T>(items: readonly T[], random: Random): T {
  const item = items[random(items.length) - 1];
  if (item === undefined) throw new RangeError('There is nothing to pick from.');
  return item;
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(random(left.length) - 1, 1));
}

/** One result of chance, as its entry keeps it. */
export interface Draw {
  /** What it was for, in the game's own word: "house", "boon", "damage". */
  role: string;
  sides: number;
  value: number;
}
