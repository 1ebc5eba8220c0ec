import { Hono } from 'hono';
import type { KeptHandout } from '../../../wire/journal.ts';
import { journalOf } from '../../campaigns/journal.ts';
import { whispersOf } from '../../campaigns/whispers.ts';
import { inSlices } from '../../slices.ts';
import type { LiveTable } from '../../table/live-table.ts';
import { type Env, streamOf } from '../context.ts';
import type { Gate } from '../guards/gate.ts';

/** A long campaign's journal may run to megabytes. */
async function* asJson(handouts: KeptHandout[]): AsyncGenerator<string> {
  yield '{"handouts":[';
  for await (const [at, handout] of inSlices(handouts.entries())) yield (at ? ',' : '') + JSON.stringify(handout);
  yield ']}';
}

export function journalRoutes(table: LiveTable, gate: Gate) {
  return new Hono<Env>()
    .get('/journal', gate.allow('readers'), async (c) => {
      const { campaign, hold, seats } = table;
      const handouts = await journalOf(campaign, seats.audienceOf(c.var.holder), hold.after ?? campaign.seq);
      return c.body(streamOf(asJson(handouts)), 200, { 'Content-Type': 'application/json' });
    })
    .get('/whispers', gate.allow('players'), async (c) =>
      c.json(await whispersOf(table.campaign.log, table.seats.audienceOf(c.var.holder), c.req.raw.signal)),
    );
}
