import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import getPort from 'get-port';
import { expect, onTestFinished, test } from 'vitest';
import { sharedChromium } from '../support/chromium.ts';
import { removeFolder, tempFolder } from '../support/controller.ts';

const FOLDERS = ['controller', 'engine', 'overlay', 'public', 'scripts', 'wire'];
const FILES = ['package.json', 'tsconfig.json', 'vite.config.ts'];

/** Starts `npm run dev`'s command in a copy of the source, so that the test may edit it. */
async function startDev() {
  const root = tempFolder();
  for (const name of [...FOLDERS, ...FILES]) cpSync(name, join(root, name), { recursive: true });
  symlinkSync(realpathSync('node_modules'), join(root, 'node_modules'), 'junction');
  const [, ...args] = JSON.parse(readFileSync('package.json', 'utf8')).scripts.dev.split(' ');
  const port = await getPort();
  const child = spawn(process.execPath, [...args, '--port', String(port)], { cwd: root, detached: true });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => (output += data));
  // Every process that it starts shares its output, which closes only when they have all ended.
  const ended = once(child, 'close');
  onTestFinished(async () => {
    child.kill();
    await ended;
    removeFolder(root);
  });
  await expect.poll(() => output, { timeout: 90_000 }).toContain('Data');

  return {
    origin: `http://127.0.0.1:${port}`,
    /** A terminal signals the whole group of processes. */
    async pressCtrlC() {
      process.kill(-child.pid, 'SIGINT');
      await ended;
    },
    printed: (label) => output.match(new RegExp(`${label} +(.+)`))[1],
    edit(file, change) {
      const path = join(root, file);
      writeFileSync(path, change(readFileSync(path, 'utf8')));
    },
  };
}

// Windows has no groups of processes to signal.
test.skipIf(process.platform === 'win32')(
  'npm run dev follows edits to a page, the overlay and the engine, and Ctrl-C ends all of it',
  async () => {
    const { origin, pressCtrlC, printed, edit } = await startDev();
    const context = await (await sharedChromium()).newContext();
    onTestFinished(() => context.close());
    context.setDefaultTimeout(90_000);
    const [gm, overlay] = [await context.newPage(), await context.newPage()];
    const shows = (page, words) => expect.poll(() => page.textContent('body'), { timeout: 90_000 }).toContain(words);

    expect(printed('Overlay')).toBe(`${origin}/overlay`);
    await gm.goto(printed("GM's page"));
    await overlay.goto(printed('Overlay'));
    await shows(gm, 'Nobody is at the table yet.');

    edit('controller/pages/gm/table/party.tsx', (text) => text.replace('Nobody is at', 'No one is at'));
    await shows(gm, 'No one is at the table yet.');

    edit('overlay/main.ts', (text) => `${text}document.body.append('An edited overlay');`);
    await shows(overlay, 'An edited overlay');

    const key = await gm.evaluate("localStorage.getItem('doomcast.gm.key')");
    const add = (name, headers) =>
      fetch(`${origin}/api/commands`, {
        method: 'POST',
        headers: { Authorization: `Bearer ${key}`, 'Content-Type': 'application/json', ...headers },
        body: JSON.stringify({ text: `add ${name}` }),
      });
    expect((await add('Wren')).status).toBe(200);
    expect((await add('Intruder', { Origin: 'http://localhost:1' })).status).toBe(403);

    edit('engine/games/house/the-house/board.ts', (text) =>
      text.replace('The house is watching', 'The house is edited'),
    );
    for (const page of [gm, overlay]) {
      await shows(page, 'The house is edited');
      await shows(page, 'Wren');
    }

    const data = printed('Data');
    expect(existsSync(data)).toBe(true);
    await pressCtrlC();
    expect(existsSync(data)).toBe(false);
  },
);
