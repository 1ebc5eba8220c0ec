import { Hono } from 'hono';
import { z } from 'zod';
import { fileJsonOf, linesOf, validJson } from '../../body.ts';
import { changeSettings, contentCalled, replaceContent, restoreContent, tableRules } from '../../campaigns/rules.ts';
import type { LiveTable } from '../../table/live-table.ts';
import { type Env, OK } from '../context.ts';
import { contentBody } from '../guards/body-limits.ts';

/** The live game has the schema for each of its settings. */
const someSettings = z.looseObject({});

export function rulesRoutes(table: LiveTable) {
  const answer = () => ({ ...OK, ...tableRules(table.campaign) });
  return new Hono<Env>()
    .get('/rules', (c) => c.json(tableRules(table.campaign)))
    .patch('/settings', validJson(someSettings), (c) => {
      changeSettings(table.campaigns, c.req.valid('json'));
      return c.json(answer());
    })
    .put('/content/:id', contentBody, async (c) => {
      const id = c.req.param('id');
      const asLines = contentCalled(table.game, id).editor.kind === 'lines';
      const plain = asLines && /^text\/plain/i.test(c.req.header('content-type') ?? '');
      replaceContent(table.campaigns, id, await (plain ? linesOf(c) : fileJsonOf(c)));
      return c.json(answer());
    })
    .delete('/content/:id', contentBody, (c) => {
      restoreContent(table.campaigns, c.req.param('id'));
      return c.json(answer());
    });
}
