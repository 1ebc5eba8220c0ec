import { pathToFileURL } from 'node:url';
import Sqlite from 'libsql';
import BackgroundSqlite from 'libsql/promise';
import { isDamage } from '../faults.ts';
import type { Parameter } from './database.ts';

/** The open database, or a file that is read for a moment. */
export interface Rows {
  all<Row>(sql: string, ...parameters: Parameter[]): Row[];
}

/** A connection in the background may still be closing, and so hold its file's lock, after its work has ended. */
const WAIT_FOR_LOCK = { timeout: 2000 };

export const readOnly = (file: string): string => `${pathToFileURL(file)}?mode=ro`;

export const attaching = (file: string, name: string): string =>
  `ATTACH '${readOnly(file).replaceAll("'", "''")}' AS ${name};`;

/** The file is attached, since the driver holds a file that it opened until its statements are collected. */
export function reading<T>(file: string, work: (rows: Rows) => T): T {
  const sqlite = new Sqlite(':memory:', WAIT_FOR_LOCK);
  try {
    sqlite.exec(attaching(file, 'other'));
    try {
      return work({
        all: <Row>(sql: string, ...parameters: Parameter[]) => sqlite.prepare(sql).all(parameters) as Row[],
      });
    } finally {
      sqlite.exec('DETACH other');
    }
  } finally {
    sqlite.close();
  }
}

/** An empty file's format is 0. */
export const formatOf = (file: string): number =>
  reading(file, (rows) => rows.all<{ user_version: number }>('PRAGMA other.user_version')[0]?.user_version ?? 0);

/** A backup stays in the format that it was made in until it is restored, so it may lack a table. */
export const hasTable = (rows: Rows, table: string): boolean =>
  rows.all('SELECT name FROM pragma_table_info(?)', table).length > 0;

/** Runs the SQL on a connection and a thread of its own, so that the table plays on. */
export async function inBackground(address: string, sql: string): Promise<void> {
  const sqlite = new BackgroundSqlite(address, WAIT_FOR_LOCK);
  try {
    await sqlite.exec(sql);
  } finally {
    sqlite.close();
  }
}

/** To SQLite an emptied file is a sound one, so the format is asked for too. */
export async function isSound(address: string): Promise<boolean> {
  // The driver reads rows on the main thread, so the verdict comes as a failed constraint instead.
  const check = `PRAGMA temp_store = MEMORY; CREATE TEMP TABLE verdict (sound CHECK (sound));
    INSERT INTO verdict SELECT user_version > 0 FROM pragma_user_version;
    INSERT INTO verdict SELECT integrity_check = 'ok' FROM pragma_integrity_check(1)`;
  try {
    await inBackground(address, check);
    return true;
  } catch (thrown) {
    if (isDamage(thrown) || String(thrown).includes('CHECK constraint failed')) return false;
    throw thrown;
  }
}
