import { Hono } from 'hono';
import { z } from 'zod';
import { bodyOf } from '../../body.ts';
import { campaignName } from '../../table/names.ts';
import type { Table } from '../../table/table.ts';
import { type Env, OK } from '../context.ts';

export function campaignRoutes(table: Table): Hono<Env> {
  const { campaigns, store } = table;
  return new Hono<Env>()
    .get('/campaigns', (c) => c.json({ campaigns: campaigns.statuses }))
    .post('/campaigns', async (c) => {
      const { name, game } = await bodyOf(c, z.object({ name: campaignName, game: z.string().max(40) }));
      return c.json({ ...OK, campaign: campaigns.create(name, game) });
    })
    .patch('/campaigns/:id', async (c) => {
      const change = await bodyOf(c, z.strictObject({ name: campaignName, live: z.literal(true) }).partial());
      return c.json({ ...OK, campaign: campaigns.change(c.req.param('id'), change) });
    })
    .get('/backups', (c) => c.json({ backups: store.backups.list() }))
    .post('/backups/:id/restore', async (c) => {
      await campaigns.restore(c.req.param('id'));
      return c.json(OK);
    });
}
