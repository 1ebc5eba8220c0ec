import { Hono } from 'hono';
import { plural } from '../../../engine/text.ts';
import { exportCampaign } from '../../campaigns/files/export.ts';
import { MOST_EXPORT_BYTES } from '../../campaigns/files/format.ts';
import { importCampaign } from '../../campaigns/files/import.ts';
import { holdTo, type Limits, withUpload } from '../../campaigns/files/upload.ts';
import { zipOf } from '../../campaigns/files/zipping.ts';
import type { LiveTable } from '../../table/live-table.ts';
import { attachment } from '../attachment.ts';
import { type Env, OK, streamOf } from '../context.ts';
import { refusalMidway } from '../refusal-midway.ts';

const LIMITS: Limits = {
  json: { bytes: MOST_EXPORT_BYTES, wording: 'an import is at most 256 MiB' },
  zip: { bytes: 2 ** 30, wording: 'a zip is at most 1 GiB, packed or unpacked' },
};

/** Play sets no limit to a log, so the GM must not take an export that no import reads for a safe copy. */
async function* warningIfTooLong(json: AsyncIterable<string>, table: LiveTable): AsyncGenerator<string> {
  let bytes = 0;
  for await (const piece of json) {
    bytes += Buffer.byteLength(piece);
    yield piece;
  }
  if (bytes <= MOST_EXPORT_BYTES) return;
  table.notify(
    'This export cannot be imported, because its log takes it past 256 MiB. To move the campaign or keep it safe, stop Doomcast and copy its data folder.',
  );
}

export function exportRoutes(table: LiveTable) {
  const { store, campaigns } = table;
  return new Hono<Env>()
    .get('/export', async (c) => {
      const { campaign } = table;
      const held = { seats: table.seats.list(), scenes: table.episode.sheet.scenes };
      const { files, ...exported } = await exportCampaign(store, campaign, held);
      const json = warningIfTooLong(exported.json, table);
      const isZip = files.size > 0;
      return c.body(streamOf(isZip ? zipOf('campaign.json', json, files, store.media) : json), 200, {
        'Content-Type': isZip ? 'application/zip' : 'application/json; charset=utf-8',
        ...attachment(campaign.record.name, isZip ? 'zip' : 'json'),
      });
    })
    .post('/import', async (c) => {
      try {
        if (c.req.header('content-type')?.includes('json')) holdTo(LIMITS.json, Number(c.req.header('content-length')));
        const { campaign, missingMedia } = await withUpload(c.env.incoming, store, LIMITS, (upload) =>
          importCampaign(store, campaigns, upload, c.req.raw.signal),
        );
        if (missingMedia > 0) {
          const lacking = plural(missingMedia, 'picture, sound or font', 'pictures, sounds or fonts');
          table.notify(`This campaign came without ${lacking}. To have everything, import the zip that it came in.`);
        }
        return c.json({ ...OK, campaign, seq: table.campaign.seq, ...(missingMedia > 0 && { missingMedia }) });
      } catch (thrown) {
        return refusalMidway(thrown, c.env.incoming);
      }
    });
}
