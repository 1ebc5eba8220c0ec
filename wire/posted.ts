import type { LiveMessage } from './messages.ts';

/** The overlay in a frame posts this to the page around it, once it listens. */
export const LISTENING = 'doomcast-listening';

/** What the GM's page posts to the overlay in a frame, to preview what is not on stream. */
export interface Posted {
  /** It fetches pictures that the overlay's own key may not have yet. */
  key: string | undefined;
  messages: LiveMessage[];
}
