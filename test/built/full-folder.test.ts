import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { campaignsOf, filesWith, folderUntilTestEnds, placeFormat1, quietFolder } from '../support/backups.ts';
import { BUILT } from '../support/controller.ts';
import { builtTable } from '../support/table.ts';

/** Starts it with no file allowed to grow past 64 KiB, which is enough for the lock and too little for a database. */
function startWithoutRoom(dataDir, ...flags) {
  const command = [process.execPath, BUILT, '--no-open', '--port', '0', '--data', dataDir, ...flags];
  return spawnSync('bash', ['-c', 'ulimit -f 64; exec "$@"', 'bash', ...command], {
    encoding: 'utf8',
    timeout: 20_000,
  });
}

it.skipIf(process.platform === 'win32').each([
  ['an upgrade', []],
  ['--restore', ['--restore']],
])('says in plain words that there is no room for %s, and loses nothing', async (_, flags) => {
  const dataDir = folderUntilTestEnds();
  placeFormat1(dataDir);
  placeFormat1(dataDir, 0);
  const { status, stderr } = startWithoutRoom(dataDir, ...flags);
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/^The .* full or cannot be written to.*\nThe data folder is .*\n$/),
  ]);

  const c = await builtTable({ dataDir });
  expect((await campaignsOf(c)).map(({ entries }) => entries)).toEqual([0, 17, 17, 17, 17]);
  const { key } = await c.seat((await c.table()).characters[0].name);
  expect(filesWith(await quietFolder(c), key)).toEqual(['secrets.json']);
});
