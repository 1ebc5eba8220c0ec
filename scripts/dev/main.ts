/** `npm run dev`. It takes the controller's flags, as in `npm run dev -- --game arkham --demo`. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import getPort from 'get-port';
import { servePages } from './pages.ts';

/** This is not Doomcast's usual port, so a real table can run at the same time. */
const USUAL_PORT = 4667;

const { values } = parseArgs({ strict: false, options: { port: { type: 'string' } } });
if (values.lan || values['public-url']) {
  console.error('The development server answers only this computer. For phones, use "npm run build" and "npm start".');
  process.exit(1);
}

const pagesPort = await getPort({ port: Number(values.port ?? USUAL_PORT) });
const controllerPort = await getPort();
const scratch = mkdtempSync(join(tmpdir(), 'doomcast-dev-'));
await servePages(pagesPort, controllerPort, join(scratch, 'vite'));

// Of two values for one flag the later wins, so a contributor's own --data replaces the scratch folder.
const flags = ['--data', join(scratch, 'data'), ...process.argv.slice(2), '--port', String(controllerPort)];
const tsx = fileURLToPath(import.meta.resolve('tsx/cli'));
const watcher = spawn(
  process.execPath,
  [tsx, 'watch', '--clear-screen=false', 'scripts/dev/controller.ts', String(pagesPort), ...flags],
  { stdio: 'inherit' },
);

process.on('exit', () => {
  watcher.kill();
  rmSync(scratch, { recursive: true, force: true });
});
// The terminal sends Ctrl-C to the watcher too, so this process only has to outlast it.
process.on('SIGINT', () => undefined);
for (const signal of ['SIGTERM', 'SIGHUP']) process.on(signal, () => watcher.kill());
await once(watcher, 'exit');
process.exit();
