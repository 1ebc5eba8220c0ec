import { Hono } from 'hono';
import { z } from 'zod';
import { bodyOf, smallBody } from '../../body.ts';
import { checked } from '../../problem.ts';
import { entryAs } from '../../table/entries.ts';
import { gameInfo } from '../../table/rules.ts';
import type { Table } from '../../table/table.ts';
import { type Env, OK, refuse } from '../context.ts';
import { playersOnly, senderOf } from '../guards.ts';

const LOG_PAGE = 200;

const command = z.compile(
  z.object({
    text: z.string('Send the command as {"text": "roll 2d6"}.'),
    id: z
      .union([z.string().max(200), z.number().transform(String)], 'An id is text of up to 200 characters.')
      .nullish(),
  }),
);

const after = z
  .string()
  .regex(/^\d{0,15}$/, 'Expected the seq of an entry, or 0.')
  .transform(Number);

/** What the audience and the players may use. */
export function playRoutes(table: Table): Hono<Env> {
  return new Hono<Env>()
    .get('/game', (c) => c.json(gameInfo(table.game)))
    .get('/table', (c) => c.json({ ...table.view(table.audienceOf(c.get('holder'))), show: table.show }))
    .get('/log', (c) => {
      const from = checked(after, c.req.query('after') ?? '0', 'after') + 1;
      const audience = table.audienceOf(c.get('holder'));
      const entries = table.campaign.log.range(from, from + LOG_PAGE - 1);
      return c.json({ entries: entries.map((entry) => entryAs(entry, audience)) });
    })
    .post('/commands', playersOnly, smallBody, async (c) => {
      const { text, id } = await bodyOf(c, command);
      const answer = table.commands.run(senderOf(table, c), text, id ? { key: c.get('key'), id } : undefined);
      return answer.ok ? c.json(answer) : refuse(c, answer);
    })
    .post('/preview', playersOnly, smallBody, async (c) => {
      const { text } = await bodyOf(c, command);
      const answer = table.commands.preview(senderOf(table, c), text);
      return answer.ok ? c.json(answer) : refuse(c, answer);
    })
    .post('/pause', playersOnly, smallBody, (c) => {
      if (!table.show.paused) table.changeShow({ paused: true });
      return c.json(OK);
    });
}
