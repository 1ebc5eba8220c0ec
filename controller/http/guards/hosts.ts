import type { IncomingMessage } from 'node:http';
import type { MiddlewareHandler } from 'hono';
import { Problem } from '../../problem.ts';
import type { Addresses } from '../../table/addresses.ts';
import type { Env } from '../context.ts';

const LOOPBACK_NAME = /^(localhost|.+\.localhost|127(\.\d{1,3}){3}|\[::1\])$/;
const LOOPBACK_ADDRESS = /^(::1$|(::ffff:)?127\.)/;

/** The headers that tunnels and proxies add to a request that they pass on. */
const FORWARDING = /^(forwarded|via|x-forwarded-.*|x-real-ip|(.*-)?(client|connecting)-ip|cf-ray|tailscale-.*)$/;

/** The name by which a request asks for us, without its port. */
export const hostOf = ({ headers }: IncomingMessage): string =>
  headers.host?.toLowerCase().match(/^([\w.-]+?|\[[\da-f:.]+\])\.?(:\d*)?$/)?.[1] ?? '';

/** Another site can point a name of its own at this computer, and its pages would then count as ours. */
export function isOurHost(incoming: IncomingMessage, addresses: Addresses): boolean {
  const host = hostOf(incoming);
  return LOOPBACK_NAME.test(host) || addresses.has(host);
}

export function badHost(): Problem {
  const advice =
    "If it is your tunnel's or proxy's, set it as the public address, on the Players tab of the GM's page.";
  return new Problem(403, 'bad-host', `Doomcast does not answer to this address. ${advice}`);
}

export function ourHostsOnly(addresses: Addresses): MiddlewareHandler<Env> {
  return (c, next) => {
    if (!isOurHost(c.env.incoming, addresses)) throw badHost();
    return next();
  };
}

/** Whether a request came over loopback, with no header that a tunnel or a proxy would add. */
export const seemsDirect = ({ socket, headers }: IncomingMessage): boolean =>
  LOOPBACK_ADDRESS.test(socket.remoteAddress ?? '') && !Object.keys(headers).some((name) => FORWARDING.test(name));

/** A tunnel comes over loopback too, but by its own name, or with a header that says so. */
export const isFromThisComputer = (incoming: IncomingMessage): boolean =>
  LOOPBACK_NAME.test(hostOf(incoming)) && seemsDirect(incoming);

export const thisComputerOnly: MiddlewareHandler<Env> = (c, next) => {
  if (isFromThisComputer(c.env.incoming)) return next();
  throw new Problem(403, 'not-this-computer', 'That link works only on the computer that runs Doomcast.');
};

export const NEEDS_A_KEY = "Reading with no key works only on Doomcast's own computer. Use the overlay's key.";
