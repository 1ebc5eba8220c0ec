import Sqlite from 'libsql';
import { damaged, diskFull, isDamage, isUnwritable } from '../faults.ts';
import { PRAGMAS } from './schema.ts';

/** A parameter is never a boolean, since the driver aborts the process on one. */
export type Parameter = string | number | null;

/** What the write-ahead log is cut back to, after a large transaction has grown it. */
const LOG_BYTES = 8 * 2 ** 20;
/** A checkpoint runs within a commit, so small ones keep an import or a restore from holding up the table. */
const CHECKPOINT_PAGES = 200;

/** One SQLite file of the present format. What a transaction wrote is on disk when it returns. */
export class Database {
  /** Once set, nothing more is written. */
  damaged = false;
  /** Counts transactions, to tell whether there is anything new to back up. */
  writes = 0;
  private readonly sqlite: Sqlite.Database;
  /** Each is prepared once, since the driver frees a statement only when it is collected. */
  private readonly statements = new Map<string, Sqlite.Statement<unknown[]>>();
  private readonly beforeThisCommit = new Set<() => void>();

  constructor(readonly file: string) {
    this.sqlite = this.explaining(() => new Sqlite(file, { timeout: 2000 }));
    this.exec(`${PRAGMAS} PRAGMA journal_mode = WAL`);
    this.exec(`PRAGMA journal_size_limit = ${LOG_BYTES}; PRAGMA wal_autocheckpoint = ${CHECKPOINT_PAGES}`);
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

  /** Writes in a transaction of its own, unless one is open. Gives the id of the row last inserted. */
  write(sql: string, ...parameters: Parameter[]): number {
    return this.transaction(() => this.run(sql, ...parameters));
  }

  transaction<T>(work: () => T): T {
    if (this.sqlite.inTransaction) return work();
    this.run('BEGIN IMMEDIATE');
    try {
      const result = work();
      for (const last of this.beforeThisCommit) last();
      this.run('COMMIT');
      this.writes++;
      return result;
    } catch (thrown) {
      // On a full disk SQLite has often rolled back by itself.
      if (this.sqlite.inTransaction) this.exec('ROLLBACK');
      throw thrown;
    } finally {
      this.beforeThisCommit.clear();
    }
  }

  /**
   * A transaction that does not wait for the disk, for one of the thousands that fill a campaign nobody can see yet.
   * A power cut may lose it, but only with all that came after it: the next ordinary transaction syncs it too.
   */
  unsynced(work: () => void): void {
    this.exec('PRAGMA synchronous = NORMAL');
    try {
      this.transaction(work);
    } finally {
      this.exec('PRAGMA synchronous = FULL');
    }
  }

  /** Call it within a transaction. `work` runs once at its end, however often it is given, and may throw to call it off. */
  beforeCommit(work: () => void): void {
    this.beforeThisCommit.add(work);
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

  private run(sql: string, ...parameters: Parameter[]): number {
    if (this.damaged) throw damaged();
    return Number(this.explaining(() => this.statement(sql).run(parameters)).lastInsertRowid);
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
