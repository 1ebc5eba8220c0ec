import { Hono, type MiddlewareHandler } from 'hono';
import { z } from 'zod';
import { validJson } from '../../body.ts';
import { asProblem } from '../../problem.ts';
import { CREW, crewSheetOf, playAsCrew } from '../../run-sheet/crew.ts';
import { press } from '../../run-sheet/requests.ts';
import { changeFor, showPatch } from '../../show/show.ts';
import type { LiveTable } from '../../table/live-table.ts';
import { RateLimit } from '../../table/rate-limit.ts';
import { type Env, OK } from '../context.ts';
import { smallBody } from '../guards/body-limits.ts';
import type { Gate } from '../guards/gate.ts';

const crewShow = showPatch.pick({ liveLayout: true, breakMinutes: true, volume: true });
const crewPress = press.omit({ askFirst: true });
const marker = crewPress.pick({ id: true }).extend({ note: z.string().default('') });

/** All that the crew's key can do beyond reading what is on stream. */
export function crewRoutes(table: LiveTable, gate: Gate) {
  const crew = gate.allow('crew');
  const rate = new RateLimit(50, 5000);
  const notTooFast: MiddlewareHandler = (_c, next) => {
    if (rate.allows('crew')) return next();
    throw rate.refusal('the crew', 'requests');
  };
  return new Hono<Env>()
    .get('/crew/run-sheet', crew, notTooFast, (c) => c.json(crewSheetOf(table.episode.sheet)))
    .post('/crew/next', crew, notTooFast, smallBody, validJson(crewPress), async (c) => {
      await playAsCrew(table.episode, undefined, { ...c.req.valid('json'), key: c.var.key });
      return c.json(OK);
    })
    .post('/crew/steps/:id/play', crew, notTooFast, smallBody, validJson(crewPress), async (c) => {
      await playAsCrew(table.episode, c.req.param('id'), { ...c.req.valid('json'), key: c.var.key });
      return c.json(OK);
    })
    .post('/crew/marker', crew, notTooFast, smallBody, validJson(marker), (c) => {
      const { id, note } = c.req.valid('json');
      const answer = table.commands.run(CREW, { move: { name: 'marker', args: { note } } }, { key: c.var.key, id });
      if (!answer.ok) throw asProblem(answer);
      return c.json(OK);
    })
    .patch('/crew/show', crew, notTooFast, smallBody, validJson(crewShow), (c) => {
      table.changeShow(changeFor(c.req.valid('json'), table.show, []));
      return c.json(OK);
    });
}
