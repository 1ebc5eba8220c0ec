import { Hono } from 'hono';
import { z } from 'zod';
import { bodyOf, jsonOf, smallBody } from '../../body.ts';
import { Problem } from '../../problem.ts';
import type { LiveTable } from '../../table/live-table.ts';
import { type Env, OK } from '../context.ts';
import type { Gate } from '../gate.ts';
import { isFromThisComputer } from '../hosts.ts';
import type { OneTimeLinks } from '../one-time-links.ts';

export function keyRoutes(table: LiveTable): Hono<Env> {
  return new Hono<Env>()
    .post('/gm-key', async (c) => {
      // A request that is still arriving is cut off with its key, and this one must get its answer.
      await jsonOf(c);
      return c.json({ ...OK, key: table.replaceKey('gm') });
    })
    .post('/overlay-key', (c) => c.json({ ...OK, key: table.replaceKey('overlay'), url: table.overlayUrl() }));
}

/** The GM's page trades the code of a one-time link for the key. */
export function signInRoutes(table: LiveTable, gate: Gate, links: OneTimeLinks): Hono<Env> {
  return new Hono<Env>().post('/sign-in', async (c) => {
    if (!isFromThisComputer(c.env.incoming)) {
      throw new Problem(403, 'not-this-computer', 'That link works only on the computer that runs Doomcast.');
    }
    // The page may still hold a key that has been replaced, which must not count against it.
    gate.refuseCrossOrigin(c.env.incoming);
    await smallBody(c);
    const { once } = await bodyOf(c, z.object({ once: z.string().max(100) }));
    if (!links.spend(once)) throw new Problem(401, 'link-used', 'That link has been used, or is too old.');
    return c.json({ ...OK, key: table.keys.gm });
  });
}
