/** A letter, a photograph or the like, which the GM shows to the stream or gives to chosen players. */
export interface Handout {
  id: string;
  title: string;
  /** It may be empty, and may have several lines. */
  text: string;
  /** A media id. */
  picture: string | null;
}

/** In characters. */
export const HANDOUT_LIMITS = { title: 80, text: 4000, whisper: 500 } as const;

/** In a move's `to`, it stands for every player. */
export const WHOLE_TABLE = 'table';
