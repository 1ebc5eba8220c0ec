import type { Context, MiddlewareHandler } from 'hono';
import { Problem } from '../problem.ts';
import type { Holder } from '../table/keys.ts';
import type { Sender } from '../table/live-table.ts';

import type { Table } from '../table/table.ts';
import type { Env } from './context.ts';
import type { WrongKeys } from './wrong-keys.ts';

const NOBODY: Holder = { role: 'nobody' };

function refuseUnlessLive(table: Table, holder: Holder): void {
  const refusal = table.seats.refusalOf(holder);
  if (refusal) throw refusal;
}

/** By the key alone: tunnels come from loopback too. */
export function identify(table: Table, wrongKeys: WrongKeys): MiddlewareHandler<Env> {
  return async (c, next) => {
    // A proxy's own Basic sign-in is no key of ours.
    const key = c.env.incoming.headers.authorization?.match(/^bearer\s+(.+)$/i)?.[1];
    const holder = key === undefined ? NOBODY : table.holderOf(key);
    if (!holder) throw await wrongKeys.refusal();
    refuseUnlessLive(table, holder);
    c.set('holder', holder);
    c.set('key', key ?? '');
    await next();
  };
}

function only(roles: Holder['role'][], who: string): MiddlewareHandler<Env> {
  return (c, next) => {
    const { role } = c.get('holder');
    if (role === 'nobody') throw new Problem(401, 'no-key', 'This needs a key, sent as "Authorization: Bearer KEY".');
    if (!roles.includes(role)) throw new Problem(403, 'not-yours', `Only ${who} may do that.`);
    return next();
  };
}

export const gmOnly = only(['gm'], 'the GM');
export const playersOnly = only(['gm', 'seat'], 'the GM or a seated player');

/** Asked once the body is in: the seat may have gone while it was arriving. */
export function senderOf(table: Table, c: Context<Env>): Sender {
  const holder = c.get('holder');
  refuseUnlessLive(table, holder);
  const caller = table.audienceOf(holder);
  if (caller.role === 'everyone') throw new Error('A command got past its guard.');
  return { caller, seat: holder.role === 'seat' ? holder.seat : undefined };
}
