import type { IncomingHttpHeaders } from 'node:http';

/** Whether another site's page made this request. Scripts and bots name no origin, and pass. */
export function isCrossOrigin(headers: IncomingHttpHeaders, publicOrigin: string | null): boolean {
  const { origin, host, 'sec-fetch-site': site, 'x-forwarded-host': forwarded } = headers;
  // The browser's own word holds behind any proxy, but it gives none over plain HTTP.
  if (site !== undefined) return site !== 'same-origin' && site !== 'none';
  if (origin === undefined || origin === publicOrigin) return false;
  return !URL.canParse(origin) || ![host, forwarded].includes(new URL(origin).host);
}

/** For a page. Only the overlay may be framed, and only by the GM's page. */
export function contentSecurityPolicy(host: string, publicOrigin: string | null, overlay: boolean): string {
  // Safari before 15.4 does not count a WebSocket as 'self'.
  const sockets = [`http://${host}`, publicOrigin ?? ''].filter((origin) => /^https?:\/\/[\w.:-]+$/.test(origin));
  return [
    "default-src 'none'",
    "script-src 'self'",
    // OBS adds a source's Custom CSS as a style element.
    `style-src 'self'${overlay ? " 'unsafe-inline'" : ''}`,
    "img-src 'self' data: blob:",
    "font-src 'self'",
    "media-src 'self'",
    "manifest-src 'self'",
    `connect-src ${["'self'", ...sockets.map((origin) => origin.replace('http', 'ws'))].join(' ')}`,
    "frame-src 'self'",
    `frame-ancestors ${overlay ? "'self'" : "'none'"}`,
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}
