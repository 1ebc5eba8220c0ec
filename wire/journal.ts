import type { Handout } from '../engine/screen/handouts.ts';

/** In a journal's `to`, the handout has been on stream. */
export const STREAM = 'stream';

/** A handout that was given more than once is listed once, with the `id`, `seq` and `at` of the last time. */
export interface KeptHandout extends Handout {
  seq: number;
  at: number;
  /** `stream`, `table`, and the ids of characters. A seat is told of no character but its own. */
  to: string[];
}

/** Oldest first. */
export interface Journal {
  handouts: KeptHandout[];
}

export interface Whisper {
  seq: number;
  at: number;
  /** As the log has it: "Ada whispers: “I pocket the key”". */
  text: string;
  fromGm: boolean;
  /** The id of the character whose player sent it or got it. */
  character: string | null;
}

export interface Whispers {
  /** The latest ones, oldest first. */
  whispers: Whisper[];
  /** When the last one came to this reader, or 0. The GM has it even under Hide secrets. */
  latest: number;
}
