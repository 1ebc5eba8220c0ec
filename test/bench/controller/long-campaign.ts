import { setTimeout } from 'node:timers/promises';
import { action, interleaved, median, PARTY, post, ratioRow, seatParty, startProbed, timed } from './measure.ts';

const SHORT = 100;
const LONG = 10_000;
const LONGEST = 100_000;
const MOST_MB = 150;
/** From the first half of the run to the second. */
const MOST_GROWTH = 1.1;

async function fill(c, from, to) {
  let count = from;
  const send = async () => {
    while (count < to) await post(c, action(count++));
  };
  await Promise.all([send(), send(), send()]);
}

async function exported(c) {
  const response = await fetch(`${c.url}/api/export`, { headers: { authorization: `Bearer ${c.gmKey}` } });
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * Fills a controller, and gives its memory along the way and two exports. An overlay is open throughout, and the GM's
 * page for the first and the last tenth.
 */
async function playOn(c) {
  await seatParty(c);
  const open = async (hello) => (await c.listen(hello)).socket.removeAllListeners('message');
  await open({});
  const memory = [];
  const heaps = [];
  const files = [];
  for (let count = LONG; count <= LONGEST; count += LONG) {
    const isEnd = count === LONG || count === LONGEST;
    const gm = isEnd && (await open({ key: c.gmKey }));
    await fill(c, Math.max(PARTY.length, count - LONG), count);
    memory.push((await c.memory()).now);
    if (!isEnd) continue;
    heaps.unshift(await c.heap());
    gm.close();
    files.unshift(await exported(c));
  }
  const [early, late] = [Math.max(...memory.slice(0, 5)), Math.max(...memory.slice(5))];
  const measured = `${memory.at(-1).toFixed(0)} MB; at most ${early.toFixed(0)} MB up to 50,000, and ${late.toFixed(0)} MB after`;
  const met = late < MOST_MB && late <= early * MOST_GROWTH;
  const rows = [
    ratioRow('Live heap after 100,000 commands, against 10,000', heaps, 'MB', MOST_GROWTH),
    ['Resident memory after 100,000 commands', measured, `Under ${MOST_MB} MB, and flat`, met],
  ];
  return { files, rows };
}

async function growthRows(tables) {
  // The first start makes a backup; the timed ones are like any start within the hour after it.
  for (const c of tables) await c.restart();
  const startUp = (c) => async () => {
    await c.halt();
    const time = await timed(() => c.restart().then(() => c.table()));
    await c.halt();
    return time;
  };
  const startUps = await interleaved(9, tables.map(startUp));
  for (const c of tables) await c.restart();
  // The check of the database that follows a start is over by then.
  await setTimeout(3000);
  const command = (c) => (count) => timed(() => post(c, action(count)));
  await interleaved(200, tables.map(command));
  return [
    ratioRow('Start-up at 100,000 entries, against 100', startUps, 'ms', 1.2),
    ratioRow('A command at 100,000 entries, against 100', await interleaved(600, tables.map(command)), 'ms', 1.2),
  ];
}

/** Each in a fresh process, so that its peak is its own. */
async function carry(file) {
  const c = await startProbed();
  try {
    const importing = await timed(() => c.api('POST', '/import', file));
    const importPeak = (await c.memory()).peak;
    await c.restart();
    const exporting = await timed(() => exported(c));
    return [exporting, (await c.memory()).peak, importing, importPeak];
  } finally {
    await c.stop();
  }
}

async function carryingRows(files) {
  const runs = files.map(() => []);
  for (let round = 0; round < 3; round++)
    for (const [place, file] of files.entries()) runs[place].push(await carry(file));
  const rows = [
    ['Export time', 'ms'],
    ['Export, peak memory', 'MB'],
    ['Import time', 'ms'],
    ['Import, peak memory', 'MB'],
  ].map(([what, unit], column) => {
    const medians = runs.map((each) => median(each.map((run) => run[column])));
    return ratioRow(`${what} at 100,000 entries, against 10,000`, medians, unit, 12);
  });
  const sizes = files.map(({ length }) => length / 2 ** 20);
  return [...rows, ratioRow("The export's size", sizes, 'MiB')];
}

export async function longCampaignRows(quiet) {
  const long = await startProbed({ game: 'house' });
  const short = await startProbed({ game: 'house' });
  try {
    await seatParty(short);
    await fill(short, PARTY.length, SHORT);
    const { files, rows } = await playOn(long);
    await quiet;
    const growth = await growthRows([long, short]);
    await Promise.all([long.halt(), short.halt()]);
    return [...growth, ...rows, ...(await carryingRows(files))];
  } finally {
    await Promise.all([long.stop(), short.stop()]);
  }
}
