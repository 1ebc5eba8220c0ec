import type { IncomingHttpHeaders } from 'node:http';
import type { MiddlewareHandler } from 'hono';
import { Problem } from '../../problem.ts';
import type { Addresses } from '../../table/addresses.ts';
import type { Env } from '../context.ts';

/** Whether another site's page made this request. Scripts and bots name no origin, and pass. */
export function isCrossOrigin(headers: IncomingHttpHeaders, publicOrigin: string | null): boolean {
  const { origin, host, 'sec-fetch-site': site, 'x-forwarded-host': forwarded } = headers;
  // Sec-Fetch-Site is right behind any proxy, but browsers do not send it over plain HTTP.
  if (site !== undefined) return site !== 'same-origin' && site !== 'none';
  if (origin === undefined || origin === publicOrigin) return false;
  return !URL.canParse(origin) || ![host, forwarded].includes(new URL(origin).host);
}

/** Hono's `csrf` would not do: it refuses `curl -d`, which names no origin, and it lets any JSON through. */
export function sameOriginWrites(addresses: Addresses): MiddlewareHandler<Env> {
  return (c, next) => {
    const reads = c.req.method === 'GET' || c.req.method === 'HEAD';
    if (reads || !isCrossOrigin(c.env.incoming.headers, addresses.public)) return next();
    throw new Problem(403, 'cross-origin', "Another site's page may not write to this table.");
  };
}
