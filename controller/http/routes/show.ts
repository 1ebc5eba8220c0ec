import { Hono } from 'hono';
import { z } from 'zod';
import { EVERYONE } from '../../../engine/play/audience.ts';
import { DEFAULT_LAYOUT, layoutFor } from '../../../wire/show.ts';
import { validJson } from '../../body.ts';
import { layoutPatch, patched } from '../../show/layouts/layout.ts';
import { deleting, layoutThatIs, nameToPut, putting, renaming } from '../../show/layouts/named.ts';
import { namesAt } from '../../show/layouts/names.ts';
import { changeFor, showPatch } from '../../show/show.ts';
import type { LiveTable } from '../../table/live-table.ts';
import { type Env, OK } from '../context.ts';

/** What `GET` gives can be sent back as it is, under any name. */
const wholeLayout = layoutPatch.extend({ ok: z.unknown().optional(), name: z.unknown().optional() });

export function showRoutes(table: LiveTable) {
  const party = () => table.view(EVERYONE).characters;
  const answerWith = (typed: string) => {
    const name = layoutThatIs(table.show, typed);
    return { ...OK, name, ...layoutFor(table.show, name) };
  };
  return new Hono<Env>()
    .patch('/show', validJson(showPatch), (c) => {
      table.changeShow(changeFor(c.req.valid('json'), table.show, party()));
      return c.json({ ...OK, show: table.show });
    })
    .delete('/pause', (c) => {
      table.changeShow({ paused: false });
      return c.json(OK);
    })
    .get('/layouts/:name', (c) => c.json(answerWith(c.req.param('name'))))
    .put('/layouts/:name', validJson(wholeLayout), (c) => {
      const { show } = table;
      const name = nameToPut(show, c.req.param('name'));
      table.changeShow(putting(show, name, patched(DEFAULT_LAYOUT, c.req.valid('json'), namesAt(show, party()))));
      return c.json(answerWith(name));
    })
    .patch('/layouts/:name', validJson(z.strictObject({ name: z.string() })), (c) => {
      const { name } = c.req.valid('json');
      table.changeShow(renaming(table.show, c.req.param('name'), name));
      return c.json(answerWith(name));
    })
    .delete('/layouts/:name', (c) => {
      table.changeShow(deleting(table.show, c.req.param('name')));
      return c.json(OK);
    });
}
