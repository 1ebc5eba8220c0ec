import type { Random } from './random.ts';

/** Gives sources of chance that all throw the same dice, so that one command can be played on several states. */
export function sameDice(random: Random): () => Random {
  const thrown = new Map<string, number>();
  return () => {
    let count = 0;
    return (sides) => {
      const key = `${count++} d${sides}`;
      const face = thrown.get(key) ?? random(sides);
      thrown.set(key, face);
      return face;
    };
  };
}
