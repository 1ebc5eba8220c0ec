import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { seeded } from '../../engine/dice/random.ts';
import { clientOf } from './client.ts';

export const GM_KEY = 'a-key-for-the-test-gm';
export const BUILT = fileURLToPath(new URL('../../dist/doomcast.js', import.meta.url));

export const tempFolder = () => mkdtempSync(join(tmpdir(), 'doomcast-'));

/** Windows holds on to a database file for a while after it is closed. */
export function removeFolder(folder) {
  try {
    rmSync(folder, { recursive: true, force: true });
  } catch (error) {
    if (process.platform !== 'win32') throw error;
  }
}

/** `stop()` ends it and removes a data folder that was made for it. `restart()` keeps the port and the folder. */
async function running(launch, { dataDir, ...options }) {
  const folder = dataDir ?? tempFolder();
  const forget = () => dataDir === undefined && removeFolder(folder);
  let now = await launch({ port: 0, ...options, dataDir: folder }).catch((error) => {
    forget();
    throw error;
  });
  const { port } = now;
  const client = clientOf(`http://127.0.0.1:${port}`, options.gmKey ?? GM_KEY);
  const halt = async (signal) => {
    const code = await now.halt(signal);
    client.hangUp();
    return code;
  };
  return {
    ...client,
    port,
    dataDir: folder,
    /** In-process: the `LiveTable`. */
    get live() {
      return now.table;
    },
    /** Built: the child process, and all that it has printed. */
    get child() {
      return now.child;
    },
    output: () => now.output(),
    /** Ends it and keeps its folder. Built: by this signal, giving the exit code. */
    halt,
    async restart(changes = {}) {
      await halt();
      now = await launch({ ...options, ...changes, port, dataDir: folder });
    },
    async stop() {
      await halt();
      forget();
    },
  };
}

async function launchInProcess({ seed, ...options }) {
  const { startController: start } = await import('../../controller/start.ts');
  const { table, stop } = await start({
    gmKey: GM_KEY,
    random: seed === undefined ? undefined : seeded(seed),
    ...options,
  });
  return { table, halt: stop, port: table.options.port };
}

/** The built program as a child process, with no default for anything. */
export function spawnBuilt(args, env = {}, nodeArgs = []) {
  const child = spawn(process.execPath, [...nodeArgs, BUILT, ...args], {
    env: { ...process.env, DOOMCAST_GM_KEY: '', DOOMCAST_OBS_PASSWORD: '', ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', (text) => (output += text));
  return { child, output: () => output, exited: once(child, 'close').then(([code]) => code) };
}

async function launchBuilt({ port, dataDir, game, args = [], env = {}, nodeArgs, gmKey = GM_KEY }) {
  const flags = ['--no-open', '--port', String(port), '--data', dataDir, ...(game ? ['--game', game] : []), ...args];
  const { child, output, exited } = spawnBuilt(flags, { DOOMCAST_GM_KEY: gmKey, ...env }, nodeArgs);
  const ready = await new Promise((resolve, reject) => {
    child.stdout.on('data', () => {
      const found = output().match(/127\.0\.0\.1:(\d+)\/overlay/);
      if (found) resolve(Number(found[1]));
    });
    exited.then((code) => reject(new Error(`Doomcast ended with ${code}:\n${output()}`)));
  });
  const halt = (signal = 'SIGTERM') => {
    child.kill(signal);
    return exited;
  };
  return { child, output, halt, port: ready };
}

/**
 * From source, in this process. Takes `seed`, and any of the `Options` in controller/start.ts.
 * With `pace: 0` no cue need be waited out.
 */
export const startController = (options = {}) => running(launchInProcess, options);

/** dist/doomcast.js, as a child process. Takes `game`, `args`, `env`, `port`, `dataDir` and `gmKey`. */
export const startBuilt = (options = {}) => running(launchBuilt, options);
