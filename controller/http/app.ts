import { randomUUID } from 'node:crypto';
import { Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { failureOf, Problem } from '../problem.ts';
import type { LiveTable } from '../table/live-table.ts';
import { type Env, OK, refuse } from './context.ts';
import type { Gate } from './gate.ts';
import { seemsDirect } from './hosts.ts';
import type { OneTimeLinks } from './one-time-links.ts';
import { pageRoutes } from './pages.ts';
import { DIRECT_HEADER, INSTANCE_HEADER } from './reach.ts';
import { gmRoutes } from './routes/gm.ts';
import { signInRoutes } from './routes/keys.ts';
import { playRoutes } from './routes/play.ts';

export interface AppParts {
  table: LiveTable;
  gate: Gate;
  links: OneTimeLinks;
  /** The folder of the built pages. */
  pages: string;
  /** Mounted under `/api`, for the GM alone. */
  outlets: Hono[];
}

export function createApp({ table, gate, links, pages, outlets }: AppParts): Hono<Env> {
  const instance = randomUUID();
  const app = new Hono<Env>({ strict: false });

  // OBS's loader file asks from the origin http://absolute.
  const open = { 'Access-Control-Allow-Origin': '*', 'Access-Control-Allow-Private-Network': 'true' };
  app.on(['GET', 'OPTIONS'], '/api/health', (c) =>
    c.json(OK, 200, { ...open, [INSTANCE_HEADER]: instance, [DIRECT_HEADER]: String(seemsDirect(c.env.incoming)) }),
  );
  app.get('/api/live', () => {
    throw new Problem(426, 'websocket-only', 'This is a WebSocket. A proxy must pass the Upgrade header on.');
  });

  app.route('/api', playRoutes(table, gate));
  app.route('/api', signInRoutes(table, gate, links));
  app.route('/api', gmRoutes(table, gate, instance, outlets));
  app.route('/', pageRoutes(table, pages));

  app.notFound((c) =>
    refuse(c, failureOf(new Problem(404, 'not-found', `There is no such route for ${c.req.method}.`))),
  );
  app.onError((thrown, c) => {
    const problem = thrown instanceof HTTPException ? new Problem(thrown.status, 'invalid', thrown.message) : thrown;
    return refuse(c, failureOf(problem));
  });
  return app;
}
