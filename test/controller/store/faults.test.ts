import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { backupFolder, databaseFile, listBackups } from '../../../controller/store/backups/files.ts';
import { formatOf } from '../../../controller/store/sqlite/other-databases.ts';
import { FORMAT } from '../../../controller/store/sqlite/schema.ts';
import { folderUntilTestEnds, placeFormat1 } from '../../support/backups.ts';
import { startController } from '../../support/controller.ts';
import { doomOf, emptyTable, refusal, seatedTable } from '../../support/table.ts';

const PAGE = 4096;
/** Where SQLite keeps `user_version` in its file. */
const FORMAT_OFFSET = 60;

/** A data folder that holds this table's database, spoilt. */
async function spoiltCopy(c, spoil) {
  await c.halt();
  const dataDir = join(c.dataDir, 'copy');
  mkdirSync(dataDir);
  const bytes = spoil(readFileSync(databaseFile(c.dataDir)));
  writeFileSync(databaseFile(dataDir), bytes);
  return { dataDir, untouched: () => readFileSync(databaseFile(dataDir)).equals(bytes) };
}

describe('a full disk', () => {
  it('refuses the command, says so, keeps the table as it was, and recovers', async () => {
    const { c, stevin } = await seatedTable();
    const page = await c.listen({});
    await page.next('view');
    const { database } = c.live.store;
    database.get('PRAGMA max_page_count = 1');
    let accepted = 0;
    let answer = await c.attempt('doom Stevin +1');
    for (; answer.status === 200; accepted++) answer = await c.attempt('doom Stevin +1');
    expect(answer).toMatchObject(refusal(507, 'disk-full'));
    expect([await doomOf(c, 'Stevin'), (await c.table()).seq]).toEqual([accepted, accepted + 2]);

    await c.api('POST', '/pause', undefined, stevin);
    await page.next('show');
    expect(page.all('entry')).toHaveLength(accepted);
    database.get('PRAGMA max_page_count = 1000000');
    expect((await c.command('doom Stevin +1')).seq).toBe(accepted + 3);
    await c.restart();
    expect(await doomOf(c, 'Stevin')).toBe(accepted + 1);
  });
});

describe('a database', () => {
  const newer = (bytes) => {
    bytes.writeUInt32BE(FORMAT + 1, FORMAT_OFFSET);
    return bytes;
  };

  it.each([
    ['overwritten', (bytes) => bytes.fill('x'), /damaged.*--restore/],
    ['cut short', (bytes) => bytes.subarray(0, PAGE * 3), /damaged.*--restore/],
    ['spoilt in the middle', (bytes) => bytes.fill(0xff, PAGE * 4, PAGE * 6), /damaged.*--restore/],
    ['from a newer version', newer, /newer Doomcast.*Update/],
  ])('that is %s is left untouched, with advice', async (_, spoil, advice) => {
    const { dataDir, untouched } = await spoiltCopy((await seatedTable()).c, spoil);
    await expect(startController({ dataDir })).rejects.toThrow(advice);
    expect([untouched(), listBackups(dataDir)]).toEqual([true, []]);
  });

  it('that a closing connection still has locked is read once it is free', async () => {
    const file = placeFormat1(folderUntilTestEnds());
    const holdForAMoment = `
      const sqlite = new (require('libsql'))(process.argv[1]);
      sqlite.exec('PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE');
      console.log('locked');
      setTimeout(() => sqlite.close(), 200);`;
    const holder = spawn(process.execPath, ['--input-type=commonjs', '-e', holdForAMoment, file]);
    const exited = once(holder, 'exit');
    await once(holder.stdout, 'data');
    expect(formatOf(file)).toBe(1);
    await exited;
  });

  it('that has been emptied is not taken for a new one', async () => {
    const { c } = await seatedTable();
    await c.halt();
    const dataDir = join(c.dataDir, 'copy');
    cpSync(backupFolder(c.dataDir), backupFolder(dataDir), { recursive: true });
    writeFileSync(databaseFile(dataDir), '');
    await expect(startController({ dataDir })).rejects.toThrow(/damaged.*--restore/);
  });

  it('that is too large to check at the start is checked after it, and then neither backed up nor written to', async () => {
    const c = await emptyTable();
    c.live.store.database.transaction(() => {
      for (let count = 0; count < 800; count++) c.live.run({ caller: { role: 'gm' } }, { text: 'roll 100d6' });
    });
    const { dataDir, untouched } = await spoiltCopy(c, (bytes) => bytes.fill(0xff, PAGE * 200, PAGE * 210));
    const printed = vi.spyOn(console, 'error').mockImplementation(() => {});
    const damaged = await emptyTable({ dataDir });
    await expect.poll(() => damaged.live.gmStatus.problem).toMatch(/damaged.*--restore/);
    expect(await damaged.attempt('roll 2d6')).toMatchObject(refusal(503, 'damaged'));
    await damaged.halt();
    printed.mockRestore();
    expect([untouched(), listBackups(dataDir)]).toEqual([true, []]);
  });
});
