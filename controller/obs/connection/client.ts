import { setTimeout as sleep } from 'node:timers/promises';
import { EventSubscription, type OBSRequestTypes, type OBSResponseTypes, OBSWebSocket } from 'obs-websocket-js/json';
import type { WebSocket } from 'ws';
import { Problem } from '../../problem.ts';
import { CODE, codeOf } from '../problems.ts';

const PATIENCE_MS = 10_000;
const NOT_READY_MS = 250;

const { Config, Scenes, Inputs, Filters, Outputs } = EventSubscription;

/** One socket to OBS. The library has no time limits and never settles a call whose socket closed; this one does. */
export class ObsClient extends OBSWebSocket {
  /** Settles with the close code. */
  readonly closed = new Promise<number>((resolve) => this.once('ConnectionClosed', ({ code }) => resolve(code)));

  constructor(readonly url: string) {
    super();
  }

  async open(password: string | undefined): Promise<void> {
    const timer = setTimeout(() => this.drop(), PATIENCE_MS);
    const eventSubscriptions = Config | Scenes | Inputs | Filters | Outputs;
    await this.connect(this.url, password, { eventSubscriptions }).finally(() => clearTimeout(timer));
  }

  /** The library's `disconnect` waits for a closing handshake, which a frozen OBS never answers. */
  drop(): void {
    (this.socket as WebSocket | undefined)?.terminate();
  }

  /** Waits out an OBS that is starting or changing its scene collection, unless `signal` calls the request off. */
  async ask<Type extends keyof OBSRequestTypes>(
    type: Type,
    data?: OBSRequestTypes[Type],
    signal?: AbortSignal,
  ): Promise<OBSResponseTypes[Type]> {
    const deadline = Date.now() + PATIENCE_MS;
    for (;;) {
      signal?.throwIfAborted();
      try {
        return await this.answered(() => this.call(type, data));
      } catch (error) {
        if (codeOf(error) !== CODE.notReady) throw error;
        if (Date.now() > deadline) throw new Problem(409, 'obs-busy', 'OBS is still loading. Try again in a moment.');
        await sleep(NOT_READY_MS);
      }
    }
  }

  /** An OBS that stays silent is as good as gone, so its socket is dropped. */
  private answered<T>(call: () => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const lost = (): void => reject(new Problem(409, 'obs-offline', 'OBS went away before it answered.'));
      if (!this.identified) return lost();
      const timer = setTimeout(() => this.drop(), PATIENCE_MS).unref();
      this.once('ConnectionClosed', lost);
      call()
        .then(resolve, reject)
        .finally(() => {
          clearTimeout(timer);
          this.off('ConnectionClosed', lost);
        });
    });
  }
}
