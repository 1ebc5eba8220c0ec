import { statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import Sqlite from 'libsql';
import { damaged, diskFull, isDamage, isUnwritable, tooNew } from './faults.ts';
import { FORMAT, MIGRATIONS } from './schema.ts';

/** Never a boolean: the driver aborts the process on one. */
type Parameter = string | number | null;

/** A larger file is checked once the controller is ready, so that start-up does not grow with the log. */
const CHECKED_AT_START_BYTES = 4 * 2 ** 20;

export const readOnly = (file: string): string => `${pathToFileURL(file)}?mode=ro`;

/** Reads the format without writing, so that a file that we turn down stays as it was. */
function formatOf(file: string): number {
  const bytes = statSync(file, { throwIfNoEntry: false })?.size;
  if (!bytes) return 0;
  const sqlite = new Sqlite(readOnly(file));
  const pragma = (name: string): unknown => (sqlite.prepare(`PRAGMA ${name}`).raw().get() as unknown[])[0];
  try {
    const format = Number(pragma('user_version'));
    if (format > FORMAT) throw tooNew('The database', format, FORMAT);
    if (bytes <= CHECKED_AT_START_BYTES && pragma('integrity_check(1)') !== 'ok') throw damaged();
    return format;
  } finally {
    sqlite.close();
  }
}

/** One SQLite file. What a transaction wrote is on disk when it returns. */
export class Database {
  /** Once set, nothing more is written. */
  damaged = false;
  /** Counts transactions, to tell whether there is anything new to back up. */
  writes = 0;
  private readonly sqlite: Sqlite.Database;
  private readonly statements = new Map<string, Sqlite.Statement<unknown[]>>();

  constructor(readonly file: string) {
    const format = this.explaining(() => formatOf(file));
    this.sqlite = new Sqlite(file, { timeout: 2000 });
    this.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON');
    if (format === FORMAT) return;
    this.transaction(() => this.exec(`${MIGRATIONS.slice(format).join('')} PRAGMA user_version = ${FORMAT}`));
  }

  exec(sql: string): void {
    this.explaining(() => this.sqlite.exec(sql));
  }

  get<Row>(sql: string, ...parameters: Parameter[]): Row | undefined {
    return this.explaining(() => this.statement(sql).get(parameters) as Row | undefined);
  }

  all<Row>(sql: string, ...parameters: Parameter[]): Row[] {
    return this.explaining(() => this.statement(sql).all(parameters) as Row[]);
  }

  /** Gives the id of the row last inserted. */
  run(sql: string, ...parameters: Parameter[]): number {
    if (this.damaged) throw damaged();
    return Number(this.explaining(() => this.statement(sql).run(parameters)).lastInsertRowid);
  }

  transaction<T>(work: () => T): T {
    if (this.sqlite.inTransaction) return work();
    this.run('BEGIN IMMEDIATE');
    try {
      const result = work();
      this.run('COMMIT');
      this.writes++;
      return result;
    } catch (thrown) {
      // On a full disk SQLite has often rolled back by itself.
      if (this.sqlite.inTransaction) this.exec('ROLLBACK');
      throw thrown;
    }
  }

  /** Folds the write-ahead log in, so that the one file holds everything. */
  close(): void {
    try {
      if (!this.damaged) this.sqlite.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    } catch (thrown) {
      // On a full disk it stays beside the file, and is read at the next start.
      if (!isUnwritable(thrown)) throw thrown;
    } finally {
      this.statements.clear();
      this.sqlite.close();
    }
  }

  private statement(sql: string): Sqlite.Statement<unknown[]> {
    const statement = this.statements.get(sql) ?? this.sqlite.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }

  private explaining<T>(work: () => T): T {
    try {
      return work();
    } catch (thrown) {
      if (isUnwritable(thrown)) throw diskFull();
      if (!isDamage(thrown)) throw thrown;
      this.damaged = true;
      throw damaged();
    }
  }
}
