import { copyFileSync, existsSync, readdirSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Backup } from '../../wire/campaigns.ts';

const NAME = /^(\d{4}-\d\d-\d\d)T(\d\d)-(\d\d)-(\d\d)-(\d{3})Z\.db$/;

/** The time, without the colons that Windows forbids in a name. */
export const stamp = (at: number): string => new Date(at).toISOString().replace(/[:.]/g, '-');

export const databaseFile = (folder: string): string => join(folder, 'doomcast.db');
export const backupFolder = (folder: string): string => join(folder, 'backups');
export const backupFile = (folder: string, id: string): string => join(backupFolder(folder), `${id}.db`);

/** Newest first. */
export function listBackups(folder: string): Backup[] {
  const names = existsSync(backupFolder(folder)) ? readdirSync(backupFolder(folder)) : [];
  return names
    .filter((name) => NAME.test(name))
    .map((name) => ({
      id: name.replace(/\.db$/, ''),
      at: Date.parse(name.replace(NAME, '$1T$2:$3:$4.$5Z')),
      bytes: statSync(join(backupFolder(folder), name)).size,
    }))
    .sort((a, b) => b.at - a.at);
}

/** For a database that will not open. It is renamed, with its write-ahead log, and never deleted. */
export function replaceWithBackup(folder: string, { id }: Backup): string {
  const file = databaseFile(folder);
  const aside = join(folder, `set-aside-${stamp(Date.now())}.db`);
  copyFileSync(backupFile(folder, id), `${file}.part`);
  for (const suffix of ['', '-wal', '-shm']) if (existsSync(file + suffix)) renameSync(file + suffix, aside + suffix);
  renameSync(`${file}.part`, file);
  return aside;
}
