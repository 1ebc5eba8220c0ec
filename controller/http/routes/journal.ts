import { Hono } from 'hono';
import { journalOf } from '../../campaigns/journal.ts';
import { whispersOf } from '../../campaigns/whispers.ts';
import type { LiveTable } from '../../table/live-table.ts';
import { type Env, jsonWithList, streamOf } from '../context.ts';
import type { Gate } from '../guards/gate.ts';

export function journalRoutes(table: LiveTable, gate: Gate) {
  return new Hono<Env>()
    .get('/journal', gate.allow('readers'), async (c) => {
      const { campaign, hold, seats } = table;
      const handouts = await journalOf(campaign, seats.audienceOf(c.var.holder), hold.upTo);
      // A long campaign's journal may run to megabytes.
      return c.body(streamOf(jsonWithList('handouts', handouts)), 200, { 'Content-Type': 'application/json' });
    })
    .get('/whispers', gate.allow('players'), async (c) =>
      c.json(await whispersOf(table.campaign.log, table.seats.audienceOf(c.var.holder), c.req.raw.signal)),
    );
}
