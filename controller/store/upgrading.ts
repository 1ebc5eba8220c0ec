import { existsSync } from 'node:fs';
import { open, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { backupFile, listBackups } from './backups/files.ts';
import { diskFull, isUnwritable } from './faults.ts';
import { namesIn } from './folder/files.ts';
import { keyedSeat, type Secrets } from './folder/secrets.ts';
import { formatOf, inBackground, isSound, reading } from './sqlite/other-databases.ts';
import { FORMAT, migrationFrom, PRAGMAS, SHRINKING } from './sqlite/schema.ts';

/** Format 1 had these secrets in the `kept` table, and each seat's key in its row. */
const SECRET_ROWS = "FROM kept WHERE name IN ('keys', 'obs.connection', 'twitch-login')";

/** The VACUUM drops the free pages, where former values lie, and the checkpoint empties the write-ahead log. */
const ERASE_SECRETS = `DELETE ${SECRET_ROWS}; UPDATE seats SET seat = json_remove(seat, '$.key');
  ${SHRINKING} VACUUM; PRAGMA wal_checkpoint(TRUNCATE);`;

/** The same secrets, as they lie in a file's bytes. */
const SECRET_TEXT = /("(?:gm|overlay|password|token|refreshToken|campaign":\d+,"key)":")((?:[^"\\]|\\.){1,500})"/g;

/** Copies the keys and tokens out of a database of format 1. What the secrets file has already is newer, and stays. */
export function takeSecrets(file: string, secrets: Secrets): void {
  const rows = reading(file, ({ all }) => all<{ name: string; value: string }>(`SELECT * ${SECRET_ROWS}`));
  const kept = Object.fromEntries(rows.map(({ name, value }) => [name, JSON.parse(value).value]));
  secrets.change({ kept: { ...kept, ...secrets.value.kept } });
}

/** Copies the seats out of a database of format 1. Never give it a backup, which may have a seat that was revoked later. */
export function takeSeats(file: string, secrets: Secrets): void {
  const sql = `SELECT id, (SELECT json_group_array(json(seat)) FROM (
      SELECT seat FROM seats WHERE campaign = campaigns.id ORDER BY rowid)) AS seats FROM campaigns WHERE NOT demo`;
  const rows = reading(file, ({ all }) => all<{ id: number; seats: string }>(sql));
  const seats = rows.flatMap(({ id, seats }) => {
    const read = keyedSeat.array().safeParse(JSON.parse(seats));
    return read.success ? [[id, read.data]] : [];
  });
  secrets.change({ seats: { ...Object.fromEntries(seats), ...secrets.value.seats } });
}

/** Brings a sound file up to the present format. The format is raised last, so a crash only means doing it again. */
export async function upgrade(file: string): Promise<void> {
  const format = formatOf(file);
  if (format >= FORMAT) return;
  const migration = `${PRAGMAS} ${format === 1 ? ERASE_SECRETS : SHRINKING} ${migrationFrom(format)}`;
  try {
    // The file may be renamed before the connection has closed, so nothing may be left in its write-ahead log.
    await inBackground(file, `${migration} PRAGMA wal_checkpoint(TRUNCATE)`);
  } catch (thrown) {
    throw isUnwritable(thrown) ? diskFull() : thrown;
  }
}

/** Overwrites the secrets in a file that SQLite cannot mend. Its other bytes stay as they are, for whoever tries to rescue it. */
async function strikeOutSecrets(file: string): Promise<void> {
  const text = await readFile(file, 'latin1');
  const handle = await open(file, 'r+');
  try {
    for (const { index, 1: before = '', 2: secret = '' } of text.matchAll(SECRET_TEXT)) {
      await handle.write('x'.repeat(secret.length), index + before.length);
    }
  } finally {
    await handle.close();
  }
}

function mayHoldSecrets(file: string): boolean {
  try {
    return formatOf(file) <= 1;
  } catch {
    return true;
  }
}

async function eraseSecrets(file: string): Promise<void> {
  // The file is opened for writing, so that SQLite can roll back an upgrade that a crash cut short.
  if (existsSync(file) && (await isSound(file))) return upgrade(file);
  for (const part of [file, `${file}-wal`].filter(existsSync)) await strikeOutSecrets(part);
}

/** Erases the secrets from the backups and set-aside databases of format 1. One that fails is tried at the next start. */
export async function eraseOldSecrets(folder: string): Promise<void> {
  const backups = listBackups(folder).filter(({ number }) => number === 0);
  // A write-ahead log is set aside even when its database is missing.
  const setAside = new Set(namesIn(folder).flatMap((name) => name.match(/^set-aside-.*\.db(?=$|-wal$)/) ?? []));
  const files = [
    ...backups.map(({ id }) => backupFile(folder, id)),
    ...[...setAside].map((name) => join(folder, name)),
  ];
  for (const file of files.filter(mayHoldSecrets)) {
    await eraseSecrets(file).catch(({ message }: Error) => console.error(`${file} may still hold keys. ${message}`));
  }
}
