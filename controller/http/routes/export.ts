import type { IncomingMessage } from 'node:http';
import { finished } from 'node:stream/promises';
import { Hono } from 'hono';
import { importedText } from '../../body.ts';
import { exportCampaign } from '../../campaigns/files/export.ts';
import { importCampaign } from '../../campaigns/files/import.ts';
import { failureOf } from '../../problem.ts';
import type { LiveTable } from '../../table/live-table.ts';
import { attachment } from '../attachment.ts';
import { type Env, OK, streamOf } from '../context.ts';

/** A browser reads no answer while it is still sending, so the response ends only once the whole upload has come. */
async function* untilUploaded(answer: string, incoming: IncomingMessage): AsyncGenerator<string> {
  yield answer;
  await finished(incoming.resume()).catch(() => {});
}

function refusalMidway(thrown: unknown, incoming: IncomingMessage): Response {
  const { status, ...failure } = failureOf(thrown);
  const json = JSON.stringify(failure);
  const headers = { 'Content-Type': 'application/json', 'Content-Length': String(Buffer.byteLength(json)) };
  return new Response(streamOf(untilUploaded(json, incoming)), { status, headers });
}

export function exportRoutes(table: LiveTable) {
  return new Hono<Env>()
    .get('/export', (c) =>
      c.body(streamOf(exportCampaign(table.campaign, table.seats.list())), 200, {
        'Content-Type': 'application/json; charset=utf-8',
        ...attachment(table.campaign.record.name, 'json'),
      }),
    )
    .post('/import', async (c) => {
      try {
        const campaign = await importCampaign(
          table.store,
          table.campaigns,
          importedText(c.env.incoming),
          c.req.raw.signal,
        );
        return c.json({ ...OK, campaign, seq: table.campaign.seq });
      } catch (thrown) {
        return refusalMidway(thrown, c.env.incoming);
      }
    });
}
