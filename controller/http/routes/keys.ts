import { Hono } from 'hono';
import { z } from 'zod';
import { validJson } from '../../body.ts';
import { Problem } from '../../problem.ts';
import { newKey } from '../../random.ts';
import type { LiveTable } from '../../table/live-table.ts';
import { type Env, OK } from '../context.ts';
import { smallBody } from '../guards/body-limits.ts';
import { thisComputerOnly } from '../guards/hosts.ts';
import type { OneTimeLinks } from '../one-time-links.ts';

export function keyRoutes(table: LiveTable) {
  const setCrewKey = (key: string | null) => {
    table.keys.setCrew(key);
    table.keyChanged('crew');
    return { ...OK, key };
  };
  return new Hono<Env>()
    .post('/gm-key', async (c) => {
      // Replacing a key cuts off its requests that are still arriving, so this one is read to its end first.
      await c.req.arrayBuffer();
      return c.json({ ...OK, key: table.replaceKey('gm') });
    })
    .get('/crew-key', (c) => c.json({ ...OK, key: table.keys.crew }))
    .post('/crew-key', (c) => c.json(setCrewKey(newKey())))
    .delete('/crew-key', (c) => c.json(setCrewKey(null)))
    .post('/overlay-key', (c) => c.json({ ...OK, key: table.replaceKey('overlay'), url: table.overlayUrl() }));
}

const signIn = z.object({ once: z.string().max(100) });

/** The GM's page trades the code of a one-time link for the key. It may still send an old key, which is ignored. */
export function signInRoutes(table: LiveTable, links: OneTimeLinks) {
  return new Hono<Env>().post('/sign-in', thisComputerOnly, smallBody, validJson(signIn), (c) => {
    const { once } = c.req.valid('json');
    if (!links.spend(once)) throw new Problem(401, 'link-used', 'That link has been used, or is too old.');
    return c.json({ ...OK, key: table.keys.gm });
  });
}
