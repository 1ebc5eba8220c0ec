import type { Moment } from '../play/game.ts';
import type { Tone } from '../screen/theme.ts';

/** A moment's place in the story that the recap tells. */
export interface StoryPart {
  /** Moments with the same heading are told together: "Tempted". */
  heading: string;
  /** The lowest is told first, and the highest is left out first. */
  rank: number;
  tone: Tone;
  /** It follows the subject's name, and is counted: "calls upon the house". Without it, the beat's own words are told. */
  does?: string;
}

export interface StoryMoment extends Moment {
  story?: StoryPart;
}

/** What every game's story has. */
export const STORY = {
  fallen: { heading: 'The fallen', rank: 1, tone: 'bad' },
  turningRoll: { heading: 'The turning roll', rank: 3, tone: 'ink' },
  beaten: { heading: 'Overcome', rank: 4, tone: 'good' },
  met: { heading: 'Out of the dark', rank: 4.5, tone: 'bad', does: 'appears' },
  spared: { heading: 'A narrow escape', rank: 5, tone: 'good' },
} as const satisfies Record<string, StoryPart>;
