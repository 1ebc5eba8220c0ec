import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { Problem } from '../problem.ts';
import type { LiveTable } from '../table/live-table.ts';
import type { Env } from './context.ts';
import { pageHeaders } from './guards/headers.ts';

const PAGES = {
  '/gm': 'controller/pages/gm.html',
  '/play': 'controller/pages/play.html',
  '/crew': 'controller/pages/crew.html',
  '/overlay': 'overlay/index.html',
};

function htmlOf(folder: string, file: string): string | undefined {
  return existsSync(join(folder, file)) ? readFileSync(join(folder, file), 'utf8') : undefined;
}

/** The HTML names every script and style by its hash, so it stands for the whole build. */
export function buildOf(folder: string): string {
  const html = Object.values(PAGES).map((file) => htmlOf(folder, file));
  return createHash('sha256').update(html.join()).digest('hex').slice(0, 12);
}

export function pageRoutes(table: LiveTable, folder: string): Hono<Env> {
  const routes = new Hono<Env>();
  // A browser keeps the address's #key across a redirect.
  routes.get('/', (c) => c.redirect('/gm'));
  for (const [path, file] of Object.entries(PAGES)) {
    routes.get(path, pageHeaders(table.addresses, path === '/overlay'), (c) => {
      const html = htmlOf(folder, file);
      if (!html) throw new Problem(503, 'not-built', 'The pages have not been built. Run "npm run build".');
      return c.html(html);
    });
  }
  if (!existsSync(folder)) return routes;
  routes.use('/assets/*', async (c, next) => {
    await next();
    if (c.res.ok) c.header('Cache-Control', 'public, max-age=31536000, immutable');
  });
  return routes.get('*', serveStatic({ root: folder, precompressed: true }));
}
