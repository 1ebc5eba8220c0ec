import type { Entry } from './messages.ts';

/** Names an entry that has not been revealed yet, and gives away nothing of its result. */
export function nameInTheAir({ beats }: Pick<Entry, 'beats'>): string {
  const roll = beats.find((beat) => beat.kind === 'roll');
  return roll ? `${roll.who}’s roll, still in the air.` : 'Something that has not been shown yet.';
}
