import { replayFeed } from '../replay/feed.ts';
import type { SourceOptions } from '../source-options.ts';
import type { Feed, Receiver } from './feed.ts';
import { liveFeed } from './live.ts';
import { postedFeed } from './posted.ts';

/** Starts the feed that the address asks for. */
export function startFeed(receiver: Receiver, options: SourceOptions): Feed {
  if (options.posted) return postedFeed(receiver);
  if (options.replay) return replayFeed(receiver, options.replay, options);
  return liveFeed(receiver, options);
}
