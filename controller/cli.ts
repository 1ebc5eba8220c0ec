import { version } from '../package.json';
import { type Flags, HELP, readFlags } from './flags.ts';
import { harmlessly, Problem } from './problem.ts';
import { type Controller, startController } from './start.ts';
import { AlreadyRunning } from './store/lock.ts';
import { ABOUT_THE_FOLDER } from './store/opening.ts';
import type { Table } from './table/table.ts';

const STOP_WITHIN_MS = 5000;

async function openInBrowser(url: string): Promise<void> {
  const { default: open } = await import('open');
  // With no browser to be had, the address has been printed all the same.
  (await open(url)).on('error', () => undefined);
}

function welcome(table: Table, { options }: Flags): string {
  const { lan, public: remote } = table.addresses.all();
  const { name, demo } = table.campaign.record;
  // Output that is not a terminal is somebody's log, and whoever set the key has it.
  const hidden = options.gmKey !== undefined && !process.stdout.isTTY;
  const otherGame = options.game !== undefined && options.game !== table.game.id;
  return [
    `Doomcast ${version} is running: ${name === table.game.title ? name : `${name} (${table.game.title})`}.`,
    demo && 'A sample party plays by itself. Its campaign is not kept.',
    otherGame && "--game names only a new data folder's first game. Start another campaign from the GM's page.",
    '',
    `  GM's page   ${hidden ? `${table.addresses.local}/gm#key=YOUR_DOOMCAST_GM_KEY` : table.gmUrl()}`,
    `  Overlay     ${table.overlayUrl()}`,
    options.lan && `  Network     ${lan.join('  ') || 'This computer is on no network.'}`,
    remote !== null && `  Public      ${remote}`,
    `  Data        ${options.dataDir}`,
    '',
    "Keep the GM's address off stream. Ctrl-C stops Doomcast.",
  ]
    .filter((line) => typeof line === 'string')
    .join('\n');
}

function stopOnSignal(controller: Controller): void {
  let stopping = false;
  const stop = async (): Promise<void> => {
    // Under npm, one Ctrl-C arrives twice.
    if (stopping) return;
    stopping = true;
    setTimeout(() => process.exit(0), STOP_WITHIN_MS);
    await controller.stop();
    console.log('Doomcast has stopped. Everything is saved.');
    process.exit(0);
  };
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stop);
}

async function run(flags: Flags): Promise<void> {
  const { dataDir } = flags.options;
  try {
    const controller = await startController({ ...flags.options, restore: flags.restore });
    stopOnSignal(controller);
    // The show goes on: every answered command is on disk, and no fault leaves one half made.
    process.on('uncaughtException', (thrown) => console.error(thrown));
    // Nor does it stop because its terminal has gone, or its log's disk is full.
    for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
    console.log(welcome(controller.table, flags));
    if (flags.open) harmlessly(() => openInBrowser(controller.table.gmUrl()));
  } catch (thrown) {
    if (!(thrown instanceof AlreadyRunning)) throw thrown;
    console.log(`${thrown.message} (${dataDir})`);
    if (!thrown.gmUrl) return;
    console.log(`${flags.open ? 'Opening its' : 'Its'} GM's page: ${thrown.gmUrl.replace(/#.*/, '')}`);
    if (flags.open) await openInBrowser(thrown.gmUrl);
  }
}

let flags: Flags | undefined;
try {
  flags = readFlags(process.argv.slice(2), process.env);
  if (flags.help) console.log(HELP);
  else if (flags.version) console.log(version);
  else await run(flags);
} catch (thrown) {
  if (!(thrown instanceof Problem)) throw thrown;
  console.error(thrown.message);
  if (flags && ABOUT_THE_FOLDER.includes(thrown.code)) console.error(`The data folder is ${flags.options.dataDir}`);
  process.exitCode = 1;
}
