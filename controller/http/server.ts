import { once } from 'node:events';
import { createServer, IncomingMessage, type Server } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { arrivedJsonOf, hasArrived } from '../body.ts';
import { failureOf, Problem } from '../problem.ts';
import { type AppParts, createApp } from './app.ts';
import { HEADERS, sendAnswer } from './context.ts';
import { Gate } from './gate.ts';
import { badHost, isOurHost } from './hosts.ts';
import { LiveSockets } from './live.ts';
import { takeCommand } from './routes/commands.ts';
import { WrongKeys } from './wrong-keys.ts';

const IDLE_MS = 30_000;

/** Node takes any offer to upgrade, but Java and `curl --http2` offer HTTP/2 with ordinary requests. */
class UpgradingOnlyToWebSocket extends IncomingMessage {
  get upgrade(): boolean {
    return this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(_offered: boolean) {}
}

/** A port that is ours. What comes before Doomcast is ready waits for `serve`. */
export interface Listener {
  server: Server;
  early: (() => void)[];
}

export async function listen(port: number, lan: boolean): Promise<Listener> {
  const server = createServer({
    IncomingMessage: UpgradingOnlyToWebSocket,
    headersTimeout: 10_000,
    requestTimeout: 300_000,
    keepAliveTimeout: IDLE_MS,
    connectionsCheckingInterval: 2000,
  }).setTimeout(IDLE_MS);
  const early: Listener['early'] = [];
  server.on('request', (incoming, outgoing) => early.push(() => server.emit('request', incoming, outgoing)));
  // A page dials again by itself.
  server.on('upgrade', (_request, stream) => stream.destroy());
  try {
    await once(server.listen(port, lan ? undefined : '127.0.0.1'), 'listening');
    return { server, early };
  } catch (thrown) {
    const { code } = thrown as NodeJS.ErrnoException;
    const advice = 'choose another with --port and change the address in OBS to match';
    if (code === 'EADDRINUSE') {
      throw new Problem(
        409,
        'port-in-use',
        `Port ${port} is already in use. Close the program that has it, or ${advice}.`,
      );
    }
    if (code === 'EACCES')
      throw new Problem(403, 'port-denied', `This computer does not allow port ${port}: ${advice}.`);
    throw thrown;
  }
}

/** Returns the way to hang up on everyone. */
export function serve({ server, early }: Listener, parts: Omit<AppParts, 'gate'>): () => void {
  const wrongKeys = new WrongKeys();
  const gate = new Gate(parts.table, wrongKeys);
  const answer = getRequestListener(createApp({ ...parts, gate }).fetch);
  const sockets = new LiveSockets(parts.table, wrongKeys);
  server.removeAllListeners('request').removeAllListeners('upgrade');
  server.on('request', (incoming, outgoing) => {
    if (!isOurHost(incoming, parts.table.addresses)) return sendAnswer(outgoing, failureOf(badHost()));
    // By the next tick, Node has read what came with the headers.
    process.nextTick(() => {
      // A command that came in one piece needs no router. Any other reaches the same handler through Hono.
      if (incoming.method === 'POST' && incoming.url === '/api/commands' && hasArrived(incoming)) {
        takeCommand(parts.table, gate, { incoming, outgoing }, () => arrivedJsonOf(incoming)).catch((thrown) =>
          sendAnswer(outgoing, failureOf(thrown)),
        );
      } else answer(incoming, outgoing.setHeaders(HEADERS));
    });
  });
  server.on('upgrade', (request, stream, head) => sockets.upgrade(request, stream, head));
  for (const deliver of early.splice(0)) deliver();
  return () => {
    sockets.stop();
    server.closeAllConnections();
  };
}
