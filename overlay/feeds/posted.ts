import { fetchMedia } from '../../wire/media.ts';
import { LISTENING, type Posted } from '../../wire/posted.ts';
import { mediaSource } from '../looks/media.ts';
import type { Feed, Receiver } from './feed.ts';

/** Plays what the page around this frame posts to it, and never connects to the table. */
export function postedFeed(receiver: Receiver): Feed {
  addEventListener('message', ({ source, origin, data }: MessageEvent<Posted | typeof LISTENING>) => {
    if (source !== parent || origin !== location.origin || data === LISTENING) return;
    mediaSource.fetch = (id) => fetchMedia(id, data.key);
    for (const message of data.messages) receiver.receive(message);
  });
  parent.postMessage(LISTENING, location.origin);
  return { update() {} };
}
