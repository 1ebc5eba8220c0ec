import { Hono } from 'hono';
import { validJson } from '../../body.ts';
import { castChange, changedCast, memberCalled } from '../../campaigns/cast/changing.ts';
import type { MediaAccess } from '../../media/access.ts';
import { mustBe } from '../../media/faults.ts';
import { mustHaveRoom } from '../../media/room.ts';
import type { LiveTable } from '../../table/live-table.ts';
import { RateLimit } from '../../table/rate-limit.ts';
import { type Env, OK } from '../context.ts';
import { smallBody } from '../guards/body-limits.ts';
import type { Gate } from '../guards/gate.ts';

export function castRoutes(table: LiveTable, gate: Gate, access: MediaAccess) {
  const rate = new RateLimit(20, 5000);
  return new Hono<Env>().patch('/cast/:name', gate.allow('players'), smallBody, validJson(castChange), (c) => {
    const { caller, seat } = gate.senderOf(c.var.holder);
    if (seat && !rate.allows(seat)) throw rate.refusal('a seat', 'changes');
    const { state } = table.campaign.table;
    const member = memberCalled(c.req.param('name'), state, caller);
    const change = c.req.valid('json');
    if (change.portrait) mustBe('picture', access.kindFor(c.var.holder, change.portrait));
    const { record } = table.campaign;
    const cast = changedCast(record.cast, member, change, state);
    if (change.portrait) mustHaveRoom(table.store, record, { cast });
    table.campaigns.editCastOrTheme({ cast });
    return c.json({ ...OK, id: member.id, ...table.view(caller).cast[member.id] });
  });
}
