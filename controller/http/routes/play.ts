import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { type Context, Hono } from 'hono';
import { z } from 'zod';
import type { Audience } from '../../../engine/play/audience.ts';
import { bodyOf, jsonOf, smallBody } from '../../body.ts';
import { entryAs } from '../../campaigns/entries.ts';
import { gameInfo } from '../../campaigns/rules.ts';
import { checked } from '../../problem.ts';
import { inSlices, nextSlice } from '../../slices.ts';
import type { LiveTable } from '../../table/live-table.ts';
import { type Env, OK, refuse, streamOf } from '../context.ts';
import type { Gate } from '../gate.ts';
import { command, takeCommand } from './commands.ts';

const LOG_PAGE = 200;

const after = z
  .string()
  .regex(/^\d{0,15}$/, 'Expected the seq of an entry, or 0.')
  .transform(Number);

async function* logPage(stored: Iterable<string>, audience: Audience): AsyncGenerator<string> {
  yield '{"entries":[';
  let comma = '';
  for await (const json of inSlices(stored)) {
    yield comma + JSON.stringify(entryAs(JSON.parse(json), audience));
    comma = ',';
  }
  yield ']}';
}

/** What the audience and the players may use. */
export function playRoutes(table: LiveTable, gate: Gate): Hono<Env> {
  const audienceOf = async (c: Context<Env>): Promise<Audience> =>
    table.audienceOf((await gate.admit(c.env.incoming, 'anyone')).holder);

  return new Hono<Env>()
    .get('/game', async (c) => {
      await gate.admit(c.env.incoming, 'anyone');
      return c.json(gameInfo(table.game));
    })
    .get('/table', async (c) => c.json({ ...table.view(await audienceOf(c)), show: table.show }))
    .get('/log', async (c) => {
      const audience = await audienceOf(c);
      const from = checked(after, c.req.query('after') ?? '0', 'after') + 1;
      const { log, seq } = table.campaign;
      const page = logPage(log.asJson(from, Math.min(seq, from + LOG_PAGE - 1)), audience);
      return c.body(streamOf(page), 200, { 'Content-Type': 'application/json' });
    })
    .post('/commands', async (c) => {
      await takeCommand(table, gate, c.env, async () => {
        await smallBody(c);
        return jsonOf(c);
      });
      return RESPONSE_ALREADY_SENT;
    })
    .post('/preview', async (c) => {
      // A page may send many at once, and a command goes before them.
      await nextSlice();
      const { holder } = await gate.admit(c.env.incoming, 'players');
      await smallBody(c);
      const { text } = await bodyOf(c, command);
      const answer = table.commands.preview(gate.senderOf(holder), text);
      return answer.ok ? c.json(answer) : refuse(c, answer);
    })
    .post('/pause', async (c) => {
      await gate.admit(c.env.incoming, 'players');
      await smallBody(c);
      if (!table.show.paused) table.changeShow({ paused: true });
      return c.json(OK);
    });
}
