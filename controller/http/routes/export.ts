import { setImmediate } from 'node:timers/promises';
import { Hono } from 'hono';
import { jsonOf } from '../../body.ts';
import { exportCampaign, importCampaign } from '../../table/export.ts';
import type { Table } from '../../table/table.ts';
import { type Env, OK } from '../context.ts';

function streamOf(pieces: Iterator<string>): ReadableStream<Uint8Array> {
  return new ReadableStream({
    async pull(stream): Promise<void> {
      // Lets commands in between the pieces.
      await setImmediate();
      const { done, value } = pieces.next();
      if (done) stream.close();
      else stream.enqueue(Buffer.from(value));
    },
  });
}

function fileNameOf(campaign: string): string {
  const plain = campaign.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return `${['doomcast', ...(plain.match(/[a-z\d]+/g) ?? []), new Date().toISOString().slice(0, 10)].join('-')}.json`;
}

export function exportRoutes(table: Table): Hono<Env> {
  return new Hono<Env>()
    .get('/export', (c) =>
      c.body(streamOf(exportCampaign(table)), 200, {
        'Content-Type': 'application/json; charset=utf-8',
        'Content-Disposition': `attachment; filename="${fileNameOf(table.campaign.record.name)}"`,
      }),
    )
    .post('/import', async (c) => {
      const campaign = importCampaign(table, await jsonOf(c));
      return c.json({ ...OK, campaign, seq: table.campaign.seq });
    });
}
