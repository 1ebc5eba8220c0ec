import { type Env as AnyEnv, Hono } from 'hono';
import { type BodyLimit, contentBody, importBody, smallBody } from '../../body.ts';
import type { LiveTable } from '../../table/live-table.ts';
import type { Env } from '../context.ts';
import type { Gate } from '../gate.ts';
import { campaignRoutes } from './campaigns.ts';
import { exportRoutes } from './export.ts';
import { keyRoutes } from './keys.ts';
import { recapRoutes } from './recaps.ts';
import { rulesRoutes } from './rules.ts';
import { seatRoutes } from './seats.ts';
import { showRoutes } from './show.ts';

/** The routes that take a file. Their bodies are read only once the key is known to be the GM's. */
const FILE_LIMITS: Record<string, BodyLimit> = { '/import': importBody, '/content/:id': contentBody };

/** The guard goes on route by route, so that a mistyped path gets 404 and not a demand for a key. */
export function gmRoutes(table: LiveTable, gate: Gate, instance: string, outlets: Hono[]): Hono<Env> {
  const own = [showRoutes, rulesRoutes, seatRoutes, keyRoutes, campaignRoutes, exportRoutes, recapRoutes].map(
    (routes) => routes(table, instance),
  );
  const guarded = new Hono<Env>();
  const mount = <E extends AnyEnv>(part: Hono<E>): void => {
    for (const { method, path } of part.routes) {
      guarded.on(method, path, async (c, next) => {
        const { incoming, outgoing } = c.env;
        await gate.admit(incoming, 'gm');
        // A restore or an import can take longer than a silent connection is kept, and that silence is ours.
        outgoing.on('timeout', () => {
          if (!incoming.complete || outgoing.headersSent) outgoing.destroy();
        });
        await (FILE_LIMITS[path] ?? smallBody)(c);
        await next();
      });
    }
    guarded.route('/', part);
  };
  own.forEach(mount);
  outlets.forEach(mount);
  return guarded;
}
