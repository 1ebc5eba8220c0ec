import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { type Context, Hono } from 'hono';
import { z } from 'zod';
import type { Audience } from '../../../engine/audience.ts';
import type { Entry } from '../../../wire/messages.ts';
import { bodyOf, smallBody } from '../../body.ts';
import { checked } from '../../problem.ts';
import { encodedAnswer } from '../../table/encoding.ts';
import { entryAs } from '../../table/entries.ts';
import { gameInfo } from '../../table/rules.ts';
import type { Table } from '../../table/table.ts';
import { type Env, OK, refuse, sendNow } from '../context.ts';
import type { Gate } from '../gate.ts';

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

/** What the audience and the players may use. Each route is one handler, which Hono calls with no chain of middleware. */
export function playRoutes(table: Table, gate: Gate): Hono<Env> {
  const audienceOf = async (c: Context<Env>): Promise<Audience> =>
    table.audienceOf((await gate.admit(c, 'anyone')).holder);

  return new Hono<Env>()
    .get('/game', async (c) => {
      await gate.admit(c, 'anyone');
      return c.json(gameInfo(table.game));
    })
    .get('/table', async (c) => c.json({ ...table.view(await audienceOf(c)), show: table.show }))
    .get('/log', async (c) => {
      const audience = await audienceOf(c);
      const from = checked(after, c.req.query('after') ?? '0', 'after') + 1;
      const entries = table.campaign.log.range(from, from + LOG_PAGE - 1);
      return c.json({ entries: entries.map((entry) => entryAs(entry, audience)) });
    })
    .post('/commands', async (c) => {
      const { holder, key } = await gate.admit(c, 'players');
      await smallBody(c);
      const { text, id } = await bodyOf(c, command);
      const stored = (entry: Entry): void => sendNow(c, encodedAnswer(entry));
      const answer = table.commands.run(gate.senderOf(holder), text, { key, id, stored });
      if (c.env.outgoing.headersSent) return RESPONSE_ALREADY_SENT;
      return answer.ok ? c.json(answer) : refuse(c, answer);
    })
    .post('/preview', async (c) => {
      const { holder } = await gate.admit(c, 'players');
      await smallBody(c);
      const { text } = await bodyOf(c, command);
      const answer = table.commands.preview(gate.senderOf(holder), text);
      return answer.ok ? c.json(answer) : refuse(c, answer);
    })
    .post('/pause', async (c) => {
      await gate.admit(c, 'players');
      await smallBody(c);
      if (!table.show.paused) table.changeShow({ paused: true });
      return c.json(OK);
    });
}
