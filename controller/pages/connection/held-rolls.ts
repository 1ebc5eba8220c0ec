import { rollsOf } from '../../../engine/screen/beats.ts';
import type { FeedItem } from '../rolls/feed.tsx';
import { latestFirst } from './latest-first.ts';

/** What the GM is holding, or has released and is not yet revealed, oldest first. */
export const heldItems = (): FeedItem[] =>
  latestFirst()
    .filter(({ hold, undone }) => hold && !undone)
    .reverse();

/** Until a held roll is revealed, the table still shows the prompt that this character or foe answered with it. */
export const holdOn = (id: string | undefined): FeedItem['hold'] =>
  heldItems().find(({ entry }) => rollsOf(entry).some(({ subject }) => subject && subject === id))?.hold;
