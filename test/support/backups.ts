import { copyFileSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import Sqlite from 'libsql';
import { onTestFinished, vi } from 'vitest';
import { backupFile, backupFolder, databaseFile, stamp } from '../../controller/store/backups/files.ts';
import { removeFolder, tempFolder } from './controller.ts';

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;

const FORMAT_1 = fileURLToPath(new URL('../fixtures/format-1/doomcast.db', import.meta.url));

export const backupsOf = async (c) => (await c.api('GET', '/backups')).backups;
export const campaignsOf = async (c) => (await c.api('GET', '/campaigns')).campaigns;
export const backUp = async (c) => (await c.api('POST', '/backups')).id;
export const restore = (c, id) => c.api('POST', `/backups/${id}/restore`);

export function folderUntilTestEnds() {
  const folder = tempFolder();
  onTestFinished(() => removeFolder(folder));
  return folder;
}

/** Keeps the terminal quiet until the test ends. Gives a way to read what would have been printed. */
export function terminal() {
  const lines = [];
  const spies = ['log', 'error'].map((name) => vi.spyOn(console, name).mockImplementation((line) => lines.push(line)));
  onTestFinished(() => spies.forEach((spy) => void spy.mockRestore()));
  return () => lines.join('\n');
}

/** For a database that no controller has open. */
export function edit(file, sql) {
  const sqlite = new Sqlite(file);
  sqlite.exec(sql);
  sqlite.close();
}

/** Puts the released format's database in a folder: as its own, or as the backup of some time. Gives the file. */
export function placeFormat1(folder, at) {
  const file = at === undefined ? databaseFile(folder) : backupFile(folder, stamp(at));
  if (at !== undefined) mkdirSync(backupFolder(folder), { recursive: true });
  copyFileSync(FORMAT_1, file);
  return file;
}

/** A start makes a backup in the background, whose files come and go. The list of backups is answered after it. */
export async function quietFolder(c) {
  await backupsOf(c);
  return c.dataDir;
}

/** For a folder that nothing is writing to: see `quietFolder`. */
export const filesIn = (folder) =>
  readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());

/** The files with any of these texts in their bytes. Closing one drops this process's locks on it, so not the lock. */
export const filesWith = (folder, ...texts) =>
  filesIn(folder).filter(
    (name) => name !== 'lock' && texts.some((text) => readFileSync(join(folder, name)).includes(text)),
  );
