import { Hono } from 'hono';
import type { LiveTable } from '../../table/live-table.ts';
import { type Env, OK } from '../context.ts';

export function stageRoutes(table: LiveTable) {
  return new Hono<Env>().post('/rehearsal', (c) => {
    table.commands.rehearse();
    return c.json(OK);
  });
}
