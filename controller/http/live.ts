import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import { z } from 'zod';
import { CLOSE, HEARTBEAT_MS, type Hello } from '../../wire/messages.ts';
import { catchAndLog } from '../problem.ts';
import { overlayState, type Screen } from '../show/screens.ts';
import type { Holder } from '../table/keys.ts';
import type { LiveTable } from '../table/live-table.ts';
import { Rate } from '../table/rate.ts';
import { framed } from './frames.ts';
import { hostOf, hostRefusal, isFromThisComputer, NEEDS_A_KEY } from './hosts.ts';
import { isCrossOrigin } from './origins.ts';
import type { WrongKeys } from './wrong-keys.ts';

/** Heartbeats that a connection may let pass without its first message, or without answering a ping. */
const PATIENCE = 3;
/** A page this far behind is dropped; it comes back to the present by itself. */
const MOST_UNSENT_BYTES = 4 * 2 ** 20;
/** Past this many that have not said who they are, the oldest makes room. */
const MOST_STRANGERS = 400;
/** From one page between heartbeats. Each may be passed on to the GM's. */
const MOST_MESSAGES = 100;
const POLICY_VIOLATION = 1008;

const hello = z.object({
  key: z.string().nullish(),
  patches: z.boolean().optional(),
  overlay: overlayState.optional(),
  hideSecrets: z.boolean().optional(),
});

function helloOf(text: string): Hello | undefined {
  try {
    const { key, ...wishes } = hello.parse(JSON.parse(text));
    return { key: key || undefined, ...wishes };
  } catch {
    return undefined;
  }
}

function screenOn(socket: WebSocket, stream: Duplex, holder: Holder, { overlay, patches }: Hello): Screen {
  return {
    holder,
    overlay,
    known: patches ? {} : undefined,
    send(message: Buffer[]): void {
      if (socket.bufferedAmount > MOST_UNSENT_BYTES) socket.terminate();
      // With no compression, ws writes its own frames whole and at once, so ours cannot land inside one.
      else if (socket.readyState === socket.OPEN) stream.write(framed(message));
    },
    close: (code, reason) => socket.close(code, reason),
  };
}

/** `/api/live`. */
export class LiveSockets {
  private readonly server = new WebSocketServer({ noServer: true, perMessageDeflate: false, maxPayload: 4096 });
  private readonly strangers = new Set<WebSocket>();
  /** The key by which each came in. An overlay's holder does not tell. */
  private readonly keys = new WeakMap<WebSocket, { key: string; leave(): void }>();
  private readonly silence = new WeakMap<WebSocket, number>();
  private readonly heartbeat = setInterval(() => this.beat(), HEARTBEAT_MS);

  constructor(
    private readonly table: LiveTable,
    private readonly wrongKeys: WrongKeys,
  ) {
    table.on('key', () => this.closeOldKeys());
    table.on('campaign', () => this.closeOldKeys());
  }

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    const elsewhere = request.url?.split('?')[0] !== '/api/live';
    const { addresses } = this.table;
    const foreign = hostRefusal(request, addresses) || isCrossOrigin(request.headers, addresses.public);
    if (foreign || elsewhere) {
      stream.on('error', () => stream.destroy());
      const status = foreign ? '403 Forbidden' : '404 Not Found';
      stream.end(`HTTP/1.1 ${status}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`, () => stream.destroy());
    } else {
      this.server.handleUpgrade(request, stream, head, (socket) => this.accept(socket, request));
    }
  }

  stop(): void {
    clearInterval(this.heartbeat);
    for (const socket of this.server.clients) {
      socket.removeAllListeners('message').removeAllListeners('close');
      socket.terminate();
    }
    this.table.room.screens.set([]);
  }

  private accept(socket: WebSocket, request: IncomingMessage): void {
    const [oldest] = this.strangers;
    if (oldest && this.strangers.size >= MOST_STRANGERS) {
      this.strangers.delete(oldest);
      oldest.terminate();
    }
    this.strangers.add(socket);
    socket.on('error', () => socket.terminate());
    socket.on('close', () => this.strangers.delete(socket));
    socket.on('pong', () => this.strangers.has(socket) || this.silence.delete(socket));
    socket.once('message', (data) => catchAndLog(() => this.greet(socket, request, helloOf(String(data)))));
  }

  private async greet(socket: WebSocket, request: IncomingMessage, first: Hello | undefined): Promise<void> {
    if (!first) return socket.close(POLICY_VIOLATION, 'The first message must be {"key": "…"} or {}.');
    let latest = first;
    let screen: Screen | undefined;
    const { room } = this.table;
    const rate = new Rate(MOST_MESSAGES, HEARTBEAT_MS);
    socket.on('message', (data) => {
      if (!rate.allows('messages')) return socket.terminate();
      latest = helloOf(String(data)) ?? latest;
      catchAndLog(() => screen && room.update(screen, latest.overlay));
    });

    const local = isFromThisComputer(request);
    if (first.key === undefined && !local) return socket.close(CLOSE.badKey, NEEDS_A_KEY);
    let holder: Holder | undefined = first.key === undefined ? { role: 'nobody' } : this.table.holderOf(first.key);
    if (!holder) {
      const { status, message } = await this.wrongKeys.refusal();
      // On this computer an overlay needs no key, so a stale one must not take it off the air.
      if (!first.overlay || !local) return socket.close(status === 401 ? CLOSE.badKey : CLOSE.tooMany, message);
      if (socket.readyState !== socket.OPEN) return;
      holder = { role: 'nobody' };
    }
    // Whatever key it was given, what is on stream gets no secrets.
    if (first.overlay && holder.role !== 'nobody') holder = { role: 'overlay' };
    if (first.hideSecrets && holder.role === 'gm') holder = { role: 'gm', hideSecrets: true };

    const joining = screenOn(socket, request.socket, holder, { ...first, overlay: first.overlay && latest.overlay });
    socket.on('close', () => catchAndLog(() => room.leave(joining)));
    if (!room.join(joining)) return;
    screen = joining;
    this.strangers.delete(socket);
    this.silence.delete(socket);
    if (first.key === undefined || holder.role === 'nobody') return;
    this.keys.set(socket, { key: first.key, leave: () => room.leave(joining) });
    if (this.table.addresses.reachedBy(hostOf(request))) room.tellGmStatus();
  }

  private closeOldKeys(): void {
    for (const socket of this.server.clients) {
      const used = this.keys.get(socket);
      if (!used || this.table.holderOf(used.key)) continue;
      socket.close(CLOSE.badKey, 'The key of this page has been replaced.');
      used.leave();
    }
  }

  private beat(): void {
    for (const socket of this.server.clients) {
      const missed = this.silence.get(socket) ?? 0;
      this.silence.set(socket, missed + 1);
      if (missed >= PATIENCE) socket.terminate();
      else socket.ping();
    }
    this.table.room.screens.tell({ type: 'heartbeat' });
  }
}
