import { Hono } from 'hono';
import { fileJsonOf, jsonOf, linesOf } from '../../body.ts';
import { changeSettings, contentCalled, replaceContent, restoreContent, tableRules } from '../../campaigns/rules.ts';
import type { LiveTable } from '../../table/live-table.ts';
import { type Env, OK } from '../context.ts';

export function rulesRoutes(table: LiveTable): Hono<Env> {
  const answer = (): object => ({ ...OK, ...tableRules(table.campaign) });
  return new Hono<Env>()
    .get('/rules', (c) => c.json(tableRules(table.campaign)))
    .patch('/settings', async (c) => {
      changeSettings(table, await jsonOf(c));
      return c.json(answer());
    })
    .put('/content/:id', async (c) => {
      const id = c.req.param('id');
      const asLines = contentCalled(table.game, id).editor.kind === 'lines';
      const plain = asLines && /^text\/plain/i.test(c.req.header('content-type') ?? '');
      replaceContent(table, id, await (plain ? linesOf(c) : fileJsonOf(c)));
      return c.json(answer());
    })
    .delete('/content/:id', (c) => {
      restoreContent(table, c.req.param('id'));
      return c.json(answer());
    });
}
