import { Hono } from 'hono';
import { MEDIA_FORMATS } from '../../../wire/media.ts';
import type { MediaAccess } from '../../media/access.ts';
import { Problem } from '../../problem.ts';
import type { LiveTable } from '../../table/live-table.ts';
import { type Env, OK } from '../context.ts';
import { mediaBody } from '../guards/body-limits.ts';
import type { Gate } from '../guards/gate.ts';

/** An id always names the same bytes. Only the browser may keep them, and only for the key that fetched them. */
const CACHING = { 'Cache-Control': 'private, max-age=31536000, immutable', Vary: 'Authorization' };

export function mediaRoutes(table: LiveTable, gate: Gate, access: MediaAccess) {
  return new Hono<Env>()
    .post('/media', gate.allow('players'), mediaBody, async (c) => {
      const bytes = Buffer.from(await c.req.arrayBuffer());
      access.countTry(c.var.holder);
      const id = await access.store(c.var.holder, bytes);
      return c.json({ ...OK, id, kind: table.store.media.kindOf(id) });
    })
    .get('/media/:id', gate.allow('readers'), async (c) => {
      const id = c.req.param('id');
      const file = (await access.mayFetch(c.var.holder, id)) && (await table.store.media.read(id));
      if (!file) throw new Problem(404, 'unknown-media', 'There is no such file.');
      return c.body(file.bytes, 200, { 'Content-Type': MEDIA_FORMATS[file.format].type, ...CACHING });
    });
}
