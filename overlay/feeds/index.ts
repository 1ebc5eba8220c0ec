import type { SourceOptions } from '../source-options.ts';
import type { Feed, Receiver } from './feed.ts';
import { liveFeed } from './live.ts';

/** Starts the feed that the address asks for. */
export function startFeed(receiver: Receiver, options: SourceOptions): Feed {
  return liveFeed(receiver, options);
}
