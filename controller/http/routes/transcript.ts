import { Hono } from 'hono';
import type { LiveTable } from '../../table/live-table.ts';
import type { Env } from '../context.ts';

export function transcriptRoutes(_table: LiveTable) {
  return new Hono<Env>();
}
