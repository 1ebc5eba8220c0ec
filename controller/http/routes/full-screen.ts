import { Hono } from 'hono';
import { z } from 'zod';
import { validJson } from '../../body.ts';
import { wordingPatch } from '../../show/full-screens.ts';
import type { LiveTable } from '../../table/live-table.ts';
import { type Env, OK } from '../context.ts';

const MINUTE_MS = 60_000;

const countdown = z.strictObject({ minutes: z.number().positive().max(600).nullish() });

export function fullScreenRoutes(table: LiveTable) {
  const { fullScreens, endCard } = table;

  /** The screen that the GM asked for last is the one to be seen. */
  const makeWay = (): void => {
    endCard.takeDown();
    if (table.show.breakUntil !== null) table.changeShow({ breakUntil: null });
  };

  return new Hono<Env>()
    .get('/full-screen', async (c) => c.json(await fullScreens.wording(c.req.raw.signal)))
    .patch('/full-screen', validJson(wordingPatch), async (c) =>
      c.json(await fullScreens.reword(c.req.valid('json'), c.req.raw.signal)),
    )
    .put('/full-screen/starting', validJson(countdown), async (c) => {
      const { minutes } = c.req.valid('json');
      await fullScreens.showStarting(minutes ? Date.now() + minutes * MINUTE_MS : null, c.req.raw.signal);
      makeWay();
      return c.json(OK);
    })
    .put('/full-screen/credits', (c) => {
      fullScreens.showCredits();
      makeWay();
      return c.json(OK);
    })
    .delete('/full-screen', (c) => {
      fullScreens.takeDown();
      return c.json(OK);
    });
}
