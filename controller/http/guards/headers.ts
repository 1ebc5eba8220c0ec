import type { Context, MiddlewareHandler } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import type { Addresses } from '../../table/addresses.ts';

const SELF = "'self'";
const NONE = "'none'";

const COMMON = {
  referrerPolicy: 'same-origin',
  // Whether the host's domain must use HTTPS is for its owner to say.
  strictTransportSecurity: false,
  // Browsers complain of these two over plain HTTP, which phones on the same network use.
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  // Any origin may read the health check.
  crossOriginResourcePolicy: false,
};

/** Every response gets these, unless it is a page with a policy of its own. */
export const safeHeaders = secureHeaders({
  ...COMMON,
  contentSecurityPolicy: { defaultSrc: [NONE], frameAncestors: [NONE] },
  overwrite: false,
});

export const uncached: MiddlewareHandler = async (c, next) => {
  await next();
  if (!c.res.headers.has('Cache-Control')) c.res.headers.set('Cache-Control', 'no-store');
};

/** Safari before 15.4 does not count a WebSocket as 'self', so the policy names its addresses. */
function socketOrigins(c: Context, addresses: Addresses): string {
  return [`http://${c.req.header('host')}`, addresses.public ?? '']
    .filter((origin) => /^https?:\/\/[\w.:-]+$/.test(origin))
    .map((origin) => origin.replace('http', 'ws'))
    .join(' ');
}

/** Only the overlay may be framed, and only by the GM's page. */
export const pageHeaders = (addresses: Addresses, isOverlay: boolean): MiddlewareHandler =>
  secureHeaders({
    ...COMMON,
    contentSecurityPolicy: {
      defaultSrc: [NONE],
      scriptSrc: [SELF],
      // OBS adds a source's Custom CSS as a style element.
      styleSrc: isOverlay ? [SELF, "'unsafe-inline'"] : [SELF],
      imgSrc: [SELF, 'data:', 'blob:'],
      fontSrc: [SELF, 'blob:'],
      mediaSrc: [SELF, 'blob:'],
      manifestSrc: [SELF],
      connectSrc: [SELF, 'blob:', (c) => socketOrigins(c, addresses)],
      frameSrc: [SELF],
      frameAncestors: [isOverlay ? SELF : NONE],
      baseUri: [NONE],
      formAction: [NONE],
    },
  });
