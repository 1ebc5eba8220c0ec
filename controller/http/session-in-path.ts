import type { Context } from 'hono';
import type { GameSession } from '../../wire/recap.ts';
import { sessionsIn } from '../campaigns/recap/sessions.ts';
import { Problem } from '../problem.ts';
import type { LiveTable } from '../table/live-table.ts';

/** The game session that a route's `:from` names. */
export function sessionInPath(c: Context, table: LiveTable): GameSession {
  const from = c.req.param('from');
  const sessions = sessionsIn(table.campaign.log);
  const session = from === 'latest' ? sessions.at(-1) : sessions.find((each) => String(each.from) === from);
  if (!session) throw new Problem(404, 'no-session', 'There is no such game session in this campaign.');
  return session;
}
