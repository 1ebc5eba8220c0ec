import { connectLive } from '../../wire/live.ts';
import { CLOSE } from '../../wire/messages.ts';
import type { SourceOptions } from '../source-options.ts';
import type { Feed, Receiver } from './feed.ts';
import { overlayKey } from './key.ts';

/** Follows the live table. */
export function liveFeed(receiver: Receiver, options: SourceOptions): Feed {
  function goWithoutKey(): void {
    overlayKey.value = undefined;
    live.catchUp();
  }

  const live = connectLive({
    hello: () => ({ key: overlayKey.value, overlay: options.preview ? undefined : receiver.state() }),
    message(message) {
      // A GM's or a player's key pasted here by mistake would put secrets on stream.
      if (overlayKey.value && message.type === 'view' && message.view.you.role !== 'everyone') goWithoutKey();
      else void receiver.receive(message);
    },
    offline(refused) {
      receiver.offline();
      if (overlayKey.value && refused && refused.code !== CLOSE.tooMany) queueMicrotask(goWithoutKey);
    },
  });
  return live;
}
