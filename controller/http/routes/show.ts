import { Hono } from 'hono';
import { validJson } from '../../body.ts';
import { changeFor, showPatch } from '../../show/show.ts';
import type { LiveTable } from '../../table/live-table.ts';
import { type Env, OK } from '../context.ts';

export function showRoutes(table: LiveTable) {
  return new Hono<Env>()
    .patch('/show', validJson(showPatch), (c) => {
      table.changeShow(changeFor(c.req.valid('json'), table.show));
      return c.json({ ...OK, show: table.show });
    })
    .delete('/pause', (c) => {
      table.changeShow({ paused: false });
      return c.json(OK);
    });
}
