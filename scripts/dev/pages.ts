import { createLogger, createServer, type Plugin, type ViteDevServer } from 'vite';

const PAGES: Record<string, string> = {
  '/': '/controller/pages/gm.html',
  '/gm': '/controller/pages/gm.html',
  '/play': '/controller/pages/play.html',
  '/crew': '/controller/pages/crew.html',
  '/overlay': '/overlay/index.html',
  '/gallery': '/gallery/index.html',
};

/** Sends each page's usual address to its source file. A browser keeps the #key across a redirect. */
const pageAddresses: Plugin = {
  name: 'page-addresses',
  configureServer({ middlewares }): void {
    middlewares.use((request, response, next) => {
      const { pathname, search } = new URL(request.url ?? '/', 'http://localhost');
      const file = PAGES[pathname];
      if (file) response.writeHead(302, { Location: file + search }).end();
      else next();
    });
  },
};

/** Serves the pages from their source, and passes the API on to the controller. */
export async function servePages(port: number, controllerPort: number, cacheDir: string): Promise<ViteDevServer> {
  const logger = createLogger('warn');
  const vite = await createServer({
    appType: 'mpa',
    cacheDir,
    optimizeDeps: { entries: ['{controller,overlay,gallery}/**/*.html'] },
    plugins: [pageAddresses],
    customLogger: {
      ...logger,
      // Every open page loses its connection while the controller restarts, and that is no fault.
      error: (message, options) => /proxy (socket )?error/.test(message) || logger.error(message, options),
    },
    server: {
      host: '127.0.0.1',
      port,
      strictPort: true,
      // Host and Origin pass unchanged, and no other origin may read the answers, so the controller's guards hold.
      cors: false,
      proxy: { '/api': { target: `http://127.0.0.1:${controllerPort}`, ws: true } },
    },
  });
  return vite.listen();
}
