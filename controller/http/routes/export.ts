import { finished } from 'node:stream/promises';
import type { HttpBindings } from '@hono/node-server';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { Hono } from 'hono';
import { importedText } from '../../body.ts';
import { exportCampaign } from '../../campaigns/files/export.ts';
import { importCampaign } from '../../campaigns/files/import.ts';
import { failureOf } from '../../problem.ts';
import type { LiveTable } from '../../table/live-table.ts';
import { type Env, OK, streamOf } from '../context.ts';

/** Answers at once, but hangs up only when all has come, since a browser reads no answer while it is still sending. */
async function refuseMidway({ incoming, outgoing }: HttpBindings, error: object, status: number): Promise<void> {
  const json = Buffer.from(JSON.stringify({ ok: false, error }));
  outgoing.writeHead(status, { 'Content-Type': 'application/json', 'Content-Length': json.length }).write(json);
  await finished(incoming.resume()).catch(() => {});
  outgoing.end();
}

function fileNameOf(campaign: string): string {
  const plain = campaign.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return `${['doomcast', ...(plain.match(/[a-z\d]+/g) ?? []), new Date().toISOString().slice(0, 10)].join('-')}.json`;
}

export function exportRoutes(table: LiveTable): Hono<Env> {
  return new Hono<Env>()
    .get('/export', (c) =>
      c.body(streamOf(exportCampaign(table)), 200, {
        'Content-Type': 'application/json; charset=utf-8',
        'Content-Disposition': `attachment; filename="${fileNameOf(table.campaign.record.name)}"`,
      }),
    )
    .post('/import', async (c) => {
      try {
        const campaign = await importCampaign(table, importedText(c.env.incoming), c.req.raw.signal);
        return c.json({ ...OK, campaign, seq: table.campaign.seq });
      } catch (thrown) {
        const { error, status } = failureOf(thrown);
        await refuseMidway(c.env, error, status);
        return RESPONSE_ALREADY_SENT;
      }
    });
}
