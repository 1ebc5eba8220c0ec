import { Hono } from 'hono';
import { z } from 'zod';
import { LOOKS } from '../../../engine/screen/theme.ts';
import { MEDIA_FORMATS } from '../../../wire/media.ts';
import type { ReplayStep } from '../../../wire/replay.ts';
import { validQuery } from '../../body.ts';
import { pageOf } from '../../campaigns/replay/pages.ts';
import { picturesIn, replayOf } from '../../campaigns/replay/session-replay.ts';
import { Problem } from '../../problem.ts';
import type { LiveTable } from '../../table/live-table.ts';
import type { Env } from '../context.ts';
import type { Gate } from '../guards/gate.ts';
import { sessionInPath } from '../session-in-path.ts';

const milliseconds = z
  .string()
  .regex(/^-?\d{1,16}$/, 'Expected a whole number of milliseconds.')
  .transform(Number);

/** `after`, `until` and `campaign` come from the `next` of a page. */
const pageQuery = z
  .object({ at: milliseconds, look: z.enum(LOOKS), after: milliseconds, until: milliseconds, campaign: z.string() })
  .partial();

/** A replay fetches each picture ahead of its time, for the browser to keep. */
const CACHING = { 'Cache-Control': 'private, max-age=86400' };

async function hasPicture(steps: AsyncIterable<ReplayStep>, id: string): Promise<boolean> {
  for await (const { message } of steps) if (picturesIn(message).includes(id)) return true;
  return false;
}

/** Every reader gets the same answers, which hold only what the stream may see. */
export function replayRoutes(table: LiveTable, gate: Gate) {
  const readers = gate.allow('readers');

  /** An imported log may have been played by a clock that is ahead of this one. */
  const present = (): number => Math.max(Date.now(), table.campaign.log.at(table.campaign.seq)?.at ?? 0);

  return new Hono<Env>()
    .get('/replays/:from', readers, validQuery(pageQuery), async (c) => {
      const { uid } = table.campaign.record;
      const { campaign = uid, until = present(), look, ...start } = c.req.valid('query');
      if (campaign !== uid) throw new Problem(409, 'other-campaign', 'Another campaign is live now.');
      const session = sessionInPath(c, table);
      const address = `/api/replays/${session.from}`;
      const same = new URLSearchParams({ campaign, until: String(until), ...(look && { look }) });
      const page = await pageOf(replayOf(table, session, { ...start, until, look }, c.req.raw.signal), {
        ofPicture: (id) => `${address}/pictures/${encodeURIComponent(id)}`,
        ofPageAfter: (time) => `${address}?after=${time}&${same}`,
      });
      return c.body(page, 200, { 'Content-Type': 'application/json' });
    })
    .get('/replays/:from/pictures/:id', readers, async (c) => {
      const id = c.req.param('id');
      const { media } = table.store;
      const steps = replayOf(table, sessionInPath(c, table), { until: present() }, c.req.raw.signal);
      const file = media.kindOf(id) === 'picture' && (await hasPicture(steps, id)) && (await media.read(id));
      if (!file) throw new Problem(404, 'unknown-media', 'There is no such file.');
      return c.body(file.bytes, 200, { 'Content-Type': MEDIA_FORMATS[file.format].type, ...CACHING });
    });
}
