import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import build from '../../support/build.ts';
import { fetched, upload, wav } from '../../support/media.ts';
import { median, startProbed, timed } from '../controller/measure.ts';
import { atTheLimits, fullEpisode, fullSheets, largeEntries, longExports } from './tables.ts';

const MOST_TIMES = 25;
const MOST_MB = 400;
const MIB = 2 ** 20;
const ZIP = { 'content-type': 'application/zip' };
const SEATS = 46;
/** On a small machine, more rolls than these seats send leave an import of thousands of files little time. */
const FEW_SEATS = 5;
const QUIET_MS = 2000;

let roller;

const print = (what, measured, goal, met) =>
  console.log(`| ${what} | ${measured} | ${goal ?? ''} | ${goal ? (met ? 'Yes' : 'No') : ''} |`);

async function repeat(count, work) {
  for (let done = 0; done < count; done++) {
    await work();
    // So that the next does not meet the rolls at the same point.
    await setTimeout(17);
  }
}

async function expecting(status, asked) {
  const answer = await asked;
  if (answer.status !== status) throw new Error(`Expected ${status}: ${answer.status} ${JSON.stringify(answer.body)}`);
}

async function download(c, path) {
  const response = await fetch(`${c.url}/api${path}`, { headers: { authorization: `Bearer ${c.gmKey}` } });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  await response.body.pipeTo(new WritableStream());
}

/** Seats the rollers in the live campaign, opens an overlay and the GM's page, and takes the quiet median. */
async function watching(c, seats = SEATS) {
  const keys = [];
  for (let count = 0; count < seats; count++) keys.push((await c.api('POST', '/seats', {})).key);
  for (const hello of [{}, { key: c.gmKey, patches: true }])
    (await c.listen(hello)).socket.removeAllListeners('message');
  const rollsDuring = async (work) => {
    roller.send({ port: c.port, keys });
    await setTimeout(50);
    await work();
    roller.send({});
    return (await once(roller, 'message'))[0];
  };
  await rollsDuring(() => setTimeout(QUIET_MS));
  const quiet = median(await rollsDuring(() => setTimeout(QUIET_MS)));
  return async (what, work, most = MOST_TIMES) => {
    const worst = Math.max(...(await rollsDuring(work)));
    const measured = `${worst.toFixed(1)} ms against ${quiet.toFixed(2)} ms: ${(worst / quiet).toFixed(1)} ×`;
    print(what, measured, most && `At most ${most} ×`, worst / quiet <= most);
  };
}

const nested = Buffer.from('['.repeat(10e6) + ']'.repeat(10e6));

async function requests(c) {
  const { key } = await c.api('POST', '/seats', {});
  const during = await watching(c);
  const preview = (text, as) => expecting(200, c.request('POST', '/preview', { text }, as));
  await during('Nothing else happens, for 10 s', () => setTimeout(10_000), null);
  await during('A seat previews `roll d630*1000+d630 vs 5000`', () =>
    repeat(10, () => preview('roll d630*1000+d630 vs 5000', key)),
  );
  const other = (await c.api('POST', '/seats', {})).key;
  await during('A seat previews `roll 100d6 vs 350`, 200 times at once', () =>
    Promise.all(Array.from({ length: 200 }, () => preview('roll 100d6 vs 350', other))),
  );
  const refusing = (body, type) => () =>
    repeat(5, () => expecting(400, c.request('PUT', '/content/acts', body, c.gmKey, { 'content-type': type })));
  await during('A 1 MiB list of acts is refused', refusing(`[${'0,'.repeat(MIB / 2 - 2)}0]`, 'application/json'));
  await during('The same, as lines of text', refusing('a\n'.repeat(MIB / 2), 'text/plain'));
  const pasted = Array.from(
    { length: 2000 },
    (_, at) => `${(at % 999) + 1}. ${'A door opens '.repeat(19)}\nand ${'it shuts '.repeat(27)}.`,
  ).join('\n');
  await during('A list of 2,000 wrapped rows, 1 MB, is previewed', () =>
    repeat(5, () =>
      expecting(200, c.request('POST', '/content/acts/preview', pasted, c.gmKey, { 'content-type': 'text/plain' })),
    ),
  );
  const from = await largeEntries(c);
  await during('A log page of 200 rolls of 100 dice is read', () => repeat(5, () => download(c, `/log?after=${from}`)));

  let ms = 0;
  await during('An import of 20 MB of nested brackets is refused', async () => {
    ms = await timed(() => expecting(400, c.request('POST', '/import', nested)));
  });
  print('The time to that refusal', `${ms.toFixed(0)} ms`, 'Under 1,000 ms', ms < 1000);
}

async function longCampaign(c) {
  const file = (await longExports(c))({ entries: 100_000 });
  await c.api('POST', '/campaigns', { name: 'Tonight', game: 'house' });
  await (await watching(c))('100,000 entries are imported', () => expecting(200, c.request('POST', '/import', file)));
  c.hangUp();
  const during = await watching(c);
  await during('Their recap is made three times, as an open Recap tab asks for it', () =>
    repeat(3, () => Promise.all([download(c, '/recaps'), download(c, '/recaps/latest')])),
  );
  await during('They are exported', () => download(c, '/export'));
  await c.api('POST', '/backups');
  const [{ id }] = (await c.api('GET', '/backups')).backups;
  await during('They are restored', () => c.api('POST', `/backups/${id}/restore`), null);
}

async function sheets(c) {
  await fullSheets(c);
  await (await watching(c))('12 full sheets are exported', () => repeat(3, () => download(c, '/export')));
}

async function limits(c) {
  await atTheLimits(c);
  const { prompts } = await c.table();
  const wound = async () => {
    await c.command('wound all 1');
    await c.command('undo');
  };
  await (await watching(c))(
    `\`wound all 1\`, with 12 characters, 50 foes and ${prompts.length} prompts`,
    () => repeat(5, wound),
    null,
  );
}

async function peakRow(what, c, ms) {
  const { peak } = await c.memory();
  print(what, `${peak.toFixed(0)} MB, in ${(ms / 1000).toFixed(0)} s`, `Under ${MOST_MB} MB`, peak < MOST_MB);
}

async function memory(c) {
  const file = (await longExports(c))({ bytes: 256 * MIB });
  for (const [what, env] of [
    ['Peak memory, importing 256 MiB', {}],
    ['The same, with a heap of 512 MB', { NODE_OPTIONS: '--max-old-space-size=512' }],
  ]) {
    const fresh = await startProbed({ env });
    try {
      const ms = await timed(() => expecting(200, fresh.request('POST', '/import', file)));
      await peakRow(what, fresh, ms);
    } finally {
      await fresh.stop();
    }
  }
}

async function episode(c) {
  const file = await fullEpisode(c);
  const importing = (into, zip) => expecting(200, into.request('POST', '/import', zip, into.gmKey, ZIP));
  let ms = 0;
  c.hangUp();
  await (await watching(c, FEW_SEATS))(
    `A full episode, a zip of ${(file.length / MIB).toFixed(0)} MiB, is imported`,
    async () => {
      ms = await timed(() => importing(c, file));
    },
  );
  await peakRow('Peak memory, importing it', c, ms);
  c.hangUp();
  await expecting(413, c.request('PATCH', '/theme', { sounds: { dice: await upload(c, wav()) } }));
  const during = await watching(c, FEW_SEATS);
  let exported;
  await during('It is exported', async () => {
    ms = await timed(async () => (exported = await fetched(c, '/export')));
  });
  await peakRow('Peak memory, after exporting it too', c, ms);

  const other = await startProbed();
  try {
    await importing(other, exported.bytes);
    const held = async (each) => [
      (await each.api('GET', '/run-sheet')).scenes,
      readdirSync(join(each.dataDir, 'media')),
    ];
    const [[scenes], [again, files]] = [await held(c), await held(other)];
    if (!isDeepStrictEqual(scenes, again)) throw new Error('The run sheet came back changed.');
    print('That export is imported in another folder', `${again.length} scenes and ${files.length} files`);
  } finally {
    await other.stop();
  }
  let backup;
  await during('It is backed up', async () => (backup = await c.api('POST', '/backups')));
  await during('It is restored', () => c.api('POST', `/backups/${backup.id}/restore`), null);
}

const PARTS = { requests, 'long-campaign': longCampaign, sheets, limits, memory, episode };

/** Another seat's worst roll against its quiet median. BENCH_ONLY names one of its `PARTS`. */
export default async function waiting() {
  build();
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}\n`);
  console.log('| While | Measured | Goal | Met |\n|---|---|---|---|');
  roller = fork(new URL('roller.js', import.meta.url), { execArgv: [] });
  try {
    for (const [name, part] of Object.entries(PARTS)) {
      if ((process.env.BENCH_ONLY ?? name) !== name) continue;
      const c = await startProbed({ game: 'house' });
      await part(c).finally(() => c.stop());
    }
  } finally {
    roller.kill();
  }
}
