import type { StoryPart } from '../play/game.ts';

/** What every game's story has. */
export const STORY = {
  fallen: { heading: 'The fallen', rank: 1, tone: 'bad' },
  turningRoll: { heading: 'The turning roll', rank: 3, tone: 'ink' },
  beaten: { heading: 'Overcome', rank: 4, tone: 'good' },
  met: { heading: 'Out of the dark', rank: 4.5, tone: 'bad', does: 'appears' },
  spared: { heading: 'A narrow escape', rank: 5, tone: 'good' },
} as const satisfies Record<string, StoryPart>;
