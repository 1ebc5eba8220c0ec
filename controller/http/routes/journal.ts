import { Hono } from 'hono';
import type { LiveTable } from '../../table/live-table.ts';
import type { Env } from '../context.ts';
import type { Gate } from '../guards/gate.ts';

export function journalRoutes(_table: LiveTable, _gate: Gate) {
  return new Hono<Env>();
}
