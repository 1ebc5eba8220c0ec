import { spawnSync } from 'node:child_process';
import { chmodSync, chownSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { BUILT, removeFolder, tempFolder } from '../support/controller.ts';
import { builtTable } from '../support/table.ts';

const NOBODY = 65_534;
const isRoot = process.getuid?.() === 0;

function ended(program, args, options = {}) {
  const { status, stdout, stderr } = spawnSync(program, args, { encoding: 'utf8', timeout: 20_000, ...options });
  return { status, stdout, stderr };
}

const startIn = (folder) => [BUILT, '--no-open', '--port', '0', '--data', folder];

describe.skipIf(process.platform === 'win32')('a data folder that cannot be written to', () => {
  it.each([
    ['the folder', () => []],
    ['the folder and its files', (folder) => readdirSync(folder)],
  ])('is refused in plain words, when that is %s', async (_, filesOf) => {
    const c = await builtTable();
    await c.halt();
    const paths = ['', ...filesOf(c.dataDir)].map((name) => join(c.dataDir, name));
    // Root may write anywhere.
    if (isRoot) for (const name of ['', ...readdirSync(c.dataDir)]) chownSync(join(c.dataDir, name), NOBODY, NOBODY);
    for (const path of paths) chmodSync(path, statSync(path).isDirectory() ? 0o500 : 0o400);
    const result = ended(process.execPath, startIn(c.dataDir), isRoot ? { uid: NOBODY, gid: NOBODY } : {});
    for (const path of paths) chmodSync(path, 0o700);
    expect(result).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/^The data folder cannot be made or written to.*\nThe data folder is .*\n$/),
    });
  });

  it('is refused in plain words, when its disk is full', ({ skip }) => {
    const folder = tempFolder();
    onTestFinished(() => removeFolder(folder));
    const onTinyDisk = (script, ...args) =>
      ended('unshare', ['-rm', 'sh', '-c', `mount -t tmpfs -o size=64k tmpfs "$0" && ${script}`, folder, ...args]);
    skip(onTinyDisk('true').status !== 0, 'a test cannot have a disk of its own here');
    expect(onTinyDisk('head -c 65536 /dev/zero > "$0/filler" && "$@"', process.execPath, ...startIn(folder))).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/^The data folder's disk is full.*\nThe data folder is .*\n$/),
    });
  });
});
