import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ObsStatus } from '../../../wire/obs.ts';
import { CODE, codeOf, NO_BROWSER_SOURCE, notConnected, whyClosed } from '../problems.ts';
import { hasBrowserSource } from '../survey.ts';
import { ObsClient } from './client.ts';

const RETRY_MS = 1500;
/** OBS logs each wrong password, and may show a notification for it. */
const PASSWORD_RETRY_MS = 30_000;
/** An OBS on a machine that lost power closes no socket. */
const HEARTBEAT_MS = 10_000;

type Status = Pick<ObsStatus, 'state' | 'problem' | 'version'>;

/** Keeps a connection to one OBS alive, and gives its status. */
export class ObsConnection extends EventEmitter<{ change: []; ready: [ObsClient] }> {
  status: Status = { state: 'off', problem: null, version: null };
  /** Set while connected. */
  client: ObsClient | undefined;
  private reconnecting = new AbortController();

  need(): ObsClient {
    if (!this.client) throw notConnected();
    return this.client;
  }

  /** Settles once the first attempt has an outcome. Later ones follow by themselves. */
  open(url: string, password: string | undefined): Promise<void> {
    this.disconnect({ state: 'connecting', problem: null, version: null });
    const outcome = new Promise<void>((resolve) => this.once('change', resolve));
    void this.stayConnected(url, password, this.reconnecting.signal);
    return outcome;
  }

  close(): void {
    this.disconnect({ state: 'off', problem: null, version: null });
  }

  private disconnect(status: Status): void {
    this.reconnecting.abort();
    this.reconnecting = new AbortController();
    this.setStatus(status);
  }

  private setStatus(status: Status, client?: ObsClient): void {
    this.status = status;
    this.client = client;
    this.emit('change');
  }

  private async stayConnected(url: string, password: string | undefined, signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      const code = await this.runSocket(new ObsClient(url), password, signal);
      if (signal.aborted) return;
      this.setStatus({ state: 'failed', problem: whyClosed(code, url, Boolean(password)), version: null });
      if (code === CODE.kicked) return;
      await sleep(code === CODE.wrongPassword ? PASSWORD_RETRY_MS : RETRY_MS, null, { signal }).catch(() => {});
    }
  }

  /** Runs one socket from connecting to closing, and gives its close code. */
  private async runSocket(
    client: ObsClient,
    password: string | undefined,
    signal: AbortSignal,
  ): Promise<number | undefined> {
    const drop = (): void => client.drop();
    signal.addEventListener('abort', drop);
    const heartbeat = setInterval(() => client.ask('GetVersion').catch(() => {}), HEARTBEAT_MS);
    try {
      await client.open(password);
      const { obsVersion } = await client.ask('GetVersion');
      const problem = (await hasBrowserSource(client)) ? null : NO_BROWSER_SOURCE;
      signal.throwIfAborted();
      this.setStatus({ state: 'connected', problem, version: obsVersion }, client);
      this.emit('ready', client);
      return await client.closed;
    } catch (error) {
      drop();
      return codeOf(error) ?? (await client.closed);
    } finally {
      clearInterval(heartbeat);
      signal.removeEventListener('abort', drop);
    }
  }
}
