import { Hono } from 'hono';
import { z } from 'zod';
import { actionSchema, type ObsChoices, type ObsStatus, partSchema, triggerSchema } from '../../wire/obs.ts';
import { validJson, validQuery } from '../body.ts';
import type { OutletTable } from '../table/outlet.ts';
import { obsAddress } from './connection/address.ts';
import type { ObsConnection } from './connection/connection.ts';
import type { ConnectionSettings } from './connection/settings.ts';
import { obsProblem } from './problems.ts';
import { faultOf } from './reactions/faults.ts';
import type { Holds } from './reactions/holds.ts';
import type { Reactions } from './reactions/reactions.ts';
import { sceneRoutes } from './scenes/routes.ts';
import type { SceneLayouts } from './scenes/scene-layouts.ts';
import type { Loaders } from './sources/loaders.ts';
import { atTable, dragLink } from './sources/parts.ts';
import type { Sources } from './sources/sources.ts';
import { survey } from './survey.ts';

interface Dependencies {
  table: OutletTable;
  connection: ObsConnection;
  settings: ConnectionSettings;
  holds: Holds;
  loaders: Loaders;
  reactions: Reactions;
  sources: Sources;
  sceneLayouts: SceneLayouts;
  status(): ObsStatus;
}

const connectSchema = z.strictObject({ url: z.string(), password: z.string().trim().optional() });
const reactionSchema = z.strictObject({ when: triggerSchema, action: actionSchema });

export function obsRoutes(deps: Dependencies) {
  const { table, connection, settings, holds, loaders, reactions, sources, sceneLayouts, status } = deps;
  return new Hono()
    .onError((error) => {
      throw obsProblem(error);
    })
    .route('/', sceneRoutes(connection, sources, sceneLayouts))
    .get('/obs', (c) => c.json({ ok: true, ...status() }))
    .put('/obs/connection', validJson(connectSchema), async (c) => {
      const { url, password } = c.req.valid('json');
      const address = obsAddress(url);
      await holds.releaseAll();
      await settings.connect(address, password);
      return c.json({ ok: true, ...status() });
    })
    .delete('/obs/connection', async (c) => {
      await holds.releaseAll();
      settings.disconnect();
      if (table.show.liveLayout !== null) table.changeShow({ liveLayout: null });
      return c.json({ ok: true, ...status() });
    })
    .post('/obs/sources', validJson(partSchema), async (c) => {
      const part = atTable(table, c.req.valid('json'));
      return c.json({ ok: true, ...(await sources.add(connection.need(), part)) });
    })
    .post('/obs/refresh', async (c) => {
      const refreshed = await sources.refresh(connection.need());
      return c.json({ ok: true, refreshed, message: `Refreshed “${refreshed.join('”, “')}”.` });
    })
    .get('/obs/link', validQuery(partSchema), (c) =>
      c.json({ ok: true, ...dragLink(table, atTable(table, c.req.valid('query'))) }),
    )
    .post('/obs/loader', validJson(partSchema), (c) =>
      c.json({ ok: true, ...loaders.make(atTable(table, c.req.valid('json'))) }),
    )
    .get('/obs/choices', async (c) => {
      const obs = connection.need();
      const [found, onlyInPreview] = await Promise.all([survey(obs), sources.onlyInPreview(obs)]);
      const { scenes, items, filters, media } = found;
      const faults: ObsChoices['faults'] = {};
      for (const { id, action } of reactions.list()) {
        const fault = faultOf(action, found, holds);
        if (fault) faults[id] = fault;
      }
      return c.json({ ok: true, scenes, items, filters, media, faults, onlyInPreview });
    })
    .post('/obs/reactions', validJson(reactionSchema), (c) =>
      c.json({ ok: true, ...reactions.add(c.req.valid('json')) }),
    )
    .post('/obs/reactions/:id/test', async (c) => c.json({ ok: true, ...(await reactions.test(c.req.param('id'))) }))
    .delete('/obs/reactions/:id', (c) => {
      reactions.remove(c.req.param('id'));
      return c.json({ ok: true });
    });
}
