import { once } from 'node:events';
import { createServer, IncomingMessage, type Server } from 'node:http';
import { getRequestListener, RequestError } from '@hono/node-server';
import { Problem } from '../problem.ts';
import { type AppDependencies, createApp, refusalFor } from './app.ts';
import { badHost } from './guards/hosts.ts';
import { WrongKeys } from './guards/wrong-keys.ts';
import { LiveSockets } from './live.ts';

const IDLE_MS = 30_000;

/**
 * Node takes any offer to upgrade, but Java and `curl --http2` offer HTTP/2 with ordinary requests.
 * Node 24's `shouldUpgradeCallback` does this job, but Node 20 has no option for it.
 */
class UpgradingOnlyToWebSocket extends IncomingMessage {
  get upgrade(): boolean {
    return this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(_offered: boolean) {}
}

/** An open port. Requests that come before Doomcast is ready wait in `early` until `serve` is called. */
export interface OpenPort {
  server: Server;
  early: (() => void)[];
}

export async function listen(port: number, lan: boolean): Promise<OpenPort> {
  const server = createServer({
    IncomingMessage: UpgradingOnlyToWebSocket,
    headersTimeout: 10_000,
    // A campaign's zip may be 1 GiB, and come over a slow link while the table plays on.
    requestTimeout: 1_800_000,
    keepAliveTimeout: IDLE_MS,
    connectionsCheckingInterval: 2000,
  }).setTimeout(IDLE_MS);
  const early: OpenPort['early'] = [];
  server.on('request', (incoming, outgoing) => early.push(() => server.emit('request', incoming, outgoing)));
  // A screen that connects too early tries again by itself.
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

/** Starts answering requests. Returns a function that closes every connection. */
export function serve({ server, early }: OpenPort, deps: AppDependencies): () => void {
  const wrongKeys = new WrongKeys();
  const answer = getRequestListener(createApp(deps, wrongKeys).fetch, {
    // A request whose host and path make no URL never reaches the app.
    errorHandler: (thrown) => refusalFor(thrown instanceof RequestError ? badHost() : thrown),
  });
  const sockets = new LiveSockets(deps.table, wrongKeys);
  server.removeAllListeners('request').removeAllListeners('upgrade');
  server.on('request', answer);
  server.on('upgrade', (request, stream, head) => sockets.upgrade(request, stream, head));
  for (const deliver of early.splice(0)) deliver();
  return () => {
    sockets.stop();
    server.closeAllConnections();
  };
}
