import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import { type Hello, helloSchema } from '../../wire/hello.ts';
import { CLOSE, HEARTBEAT_MS } from '../../wire/messages.ts';
import { catchAndLog } from '../problem.ts';
import type { Screen } from '../show/screens.ts';
import type { Holder } from '../table/keys.ts';
import type { LiveTable } from '../table/live-table.ts';
import { RateLimit } from '../table/rate-limit.ts';
import { hostOf, isFromThisComputer, isOurHost, NEEDS_A_KEY } from './guards/hosts.ts';
import { isCrossOrigin } from './guards/origins.ts';
import type { WrongKeys } from './guards/wrong-keys.ts';

/** A connection is dropped after this many heartbeats without its first message, or without an answer to a ping. */
const MOST_MISSED_HEARTBEATS = 3;
/** A screen that falls this far behind is dropped. It reconnects by itself and gets the whole table. */
const MOST_UNSENT_BYTES = 4 * 2 ** 20;
/** When this many connections have not joined yet, the oldest is dropped for a new one. */
const MOST_STRANGERS = 400;
/** A screen may send this many messages between heartbeats. Each may cause an update of the GM's page. */
const MOST_MESSAGES = 100;
const POLICY_VIOLATION = 1008;

function helloOf(text: string): Hello | undefined {
  try {
    return helloSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** An overlay is on stream, so it gets no secrets, whatever key it was given. */
function narrowed(holder: Holder, { overlay, hideSecrets }: Hello): Holder {
  if (overlay && holder.role !== 'nobody') return { role: 'overlay' };
  return hideSecrets && holder.role === 'gm' ? { role: 'gm', hideSecrets } : holder;
}

interface Connection {
  socket: WebSocket;
  request: IncomingMessage;
  missedHeartbeats: number;
  /** It has a screen once it has joined. Until then it is a stranger. */
  screen?: Screen;
  /** The key that it joined with. An overlay's holder does not say whose key that was. */
  key?: string;
}

/** The WebSocket at `/api/live`. */
export class LiveSockets {
  private readonly server = new WebSocketServer({
    noServer: true,
    path: '/api/live',
    maxPayload: 4096,
    // Each message is compressed by itself, and ws then leaves the short ones as they are.
    perMessageDeflate: { serverNoContextTakeover: true },
    verifyClient: ({ req }, answer) => answer(this.isFromOurPage(req), 403),
  });
  private readonly connections = new Set<Connection>();
  private readonly heartbeat = setInterval(() => this.sendHeartbeat(), HEARTBEAT_MS);

  constructor(
    private readonly table: LiveTable,
    private readonly wrongKeys: WrongKeys,
  ) {
    table.on('key', () => this.closeOldKeys());
    table.on('campaign', () => this.closeOldKeys());
  }

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    this.server.handleUpgrade(request, stream, head, (socket) => this.accept(socket, request));
  }

  stop(): void {
    clearInterval(this.heartbeat);
    for (const { socket, screen } of this.connections) {
      socket.removeAllListeners('message');
      socket.terminate();
      if (screen) this.table.screens.remove(screen);
    }
  }

  private isFromOurPage(request: IncomingMessage): boolean {
    const { addresses } = this.table;
    return isOurHost(request, addresses) && !isCrossOrigin(request.headers, addresses.public);
  }

  private accept(socket: WebSocket, request: IncomingMessage): void {
    const strangers = [...this.connections].filter(({ screen }) => !screen);
    if (strangers[0] && strangers.length >= MOST_STRANGERS) {
      this.connections.delete(strangers[0]);
      strangers[0].socket.terminate();
    }
    const connection: Connection = { socket, request, missedHeartbeats: 0 };
    this.connections.add(connection);
    socket.on('error', () => socket.terminate());
    socket.on('close', () => {
      this.connections.delete(connection);
      catchAndLog(() => connection.screen && this.table.updates.leave(connection.screen));
    });
    socket.on('pong', () => {
      if (connection.screen) connection.missedHeartbeats = 0;
    });
    socket.once('message', (data) => catchAndLog(() => this.greet(connection, helloOf(String(data)))));
  }

  private async greet(connection: Connection, hello: Hello | undefined): Promise<void> {
    const { socket, request } = connection;
    if (!hello) return socket.close(POLICY_VIOLATION, 'The first message must be {"key": "…"} or {}.');
    this.followOverlay(connection, hello);

    const local = isFromThisComputer(request);
    if (hello.key === undefined) {
      return local ? this.join(connection, { role: 'nobody' }, hello) : socket.close(CLOSE.badKey, NEEDS_A_KEY);
    }
    const holder = this.table.holderOf(hello.key);
    if (holder) return this.join(connection, narrowed(holder, hello), hello);

    const { status, message } = await this.wrongKeys.refusal();
    // On this computer an overlay needs no key, so a stale one must not take it off the air.
    if (hello.overlay && local) this.join(connection, { role: 'nobody' }, hello);
    else socket.close(status === 401 ? CLOSE.badKey : CLOSE.tooMany, message);
  }

  /** An overlay says when its state changes. What it says before it has joined is kept in its `hello`. */
  private followOverlay(connection: Connection, hello: Hello): void {
    const rate = new RateLimit(MOST_MESSAGES, HEARTBEAT_MS);
    connection.socket.on('message', (data) => {
      const { socket, screen } = connection;
      if (!rate.allows('messages')) return socket.terminate();
      const overlay = helloOf(String(data))?.overlay;
      if (!overlay || !hello.overlay) return;
      if (screen) catchAndLog(() => this.table.updates.overlayChanged(screen, overlay));
      else hello.overlay = overlay;
    });
  }

  private join(connection: Connection, holder: Holder, { key, overlay, patches, forms }: Hello): void {
    const { socket, request } = connection;
    const { updates, addresses } = this.table;
    // Compression saves a phone's bandwidth. On this computer it would only cost time and memory.
    const compress = !isFromThisComputer(request);
    const screen: Screen = {
      holder,
      overlay,
      wantsForms: forms,
      baseline: patches ? {} : undefined,
      send(json) {
        if (socket.bufferedAmount > MOST_UNSENT_BYTES) socket.terminate();
        else socket.send(json, { compress });
      },
      close: (code, reason) => socket.close(code, reason),
    };
    if (socket.readyState !== socket.OPEN || !updates.join(screen)) return;
    connection.screen = screen;
    connection.missedHeartbeats = 0;
    if (holder.role === 'nobody') return;
    connection.key = key;
    if (addresses.reachedBy(hostOf(request))) updates.tellGmStatus();
  }

  private closeOldKeys(): void {
    for (const { key, screen } of this.connections) {
      if (!screen || key === undefined || this.table.holderOf(key)) continue;
      screen.close(CLOSE.badKey, 'The key of this page has been replaced.');
      this.table.updates.leave(screen);
    }
  }

  private sendHeartbeat(): void {
    for (const connection of this.connections) {
      connection.missedHeartbeats++;
      if (connection.missedHeartbeats > MOST_MISSED_HEARTBEATS) connection.socket.terminate();
      else connection.socket.ping();
    }
    this.table.screens.tell({ type: 'heartbeat' });
  }
}
