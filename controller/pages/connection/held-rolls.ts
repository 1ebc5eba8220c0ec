import { rollsOf } from '../../../engine/screen/beats.ts';
import type { Entry } from '../../../wire/messages.ts';
import { latestFirst } from './latest-first.ts';

/** The entries whose dice wait for the GM's release, oldest first. */
export const heldRolls = (): Entry[] =>
  latestFirst()
    .filter(({ held, undone }) => held && !undone)
    .map(({ entry }) => entry)
    .reverse();

/** During a hold the table is shown as it was before, with the prompt that this character or foe has answered. */
export const hasHeldRoll = (id: string | undefined): boolean =>
  id !== undefined && heldRolls().some((entry) => rollsOf(entry).some(({ subject }) => subject === id));
