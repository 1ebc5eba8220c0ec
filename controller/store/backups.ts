import { mkdir, open, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import BackgroundSqlite from 'libsql/promise';
import type { Backup } from '../../wire/campaigns.ts';
import { inTurn } from '../in-turn.ts';
import { Problem } from '../problem.ts';
import { backupFile, backupFolder, listBackups, stamp } from './backup-files.ts';
import { type Database, readOnly } from './database.ts';
import { damaged, isDamage, isUnwritable, tooNew } from './faults.ts';
import { CAMPAIGN_TABLES, FORMAT } from './schema.ts';

const KEPT = 10;
const HOUR_MS = 3_600_000;

const quoted = (text: string): string => `'${text.replaceAll("'", "''")}'`;

/** On a connection and a thread of its own, so that the table plays on. */
async function inBackground(file: string, sql: string): Promise<void> {
  const sqlite = new BackgroundSqlite(readOnly(file), { timeout: 2000 });
  try {
    await sqlite.exec(sql);
  } finally {
    sqlite.close();
  }
}

async function isSound(file: string): Promise<boolean> {
  // The driver reads rows on the main thread, so the verdict comes as a failed constraint instead.
  const check = `PRAGMA temp_store = MEMORY; CREATE TEMP TABLE verdict (result CHECK (result = 'ok'));
    INSERT INTO verdict SELECT * FROM pragma_integrity_check(1)`;
  try {
    await inBackground(file, check);
    return true;
  } catch (thrown) {
    if (isDamage(thrown) || String(thrown).includes('CHECK constraint failed')) return false;
    throw thrown;
  }
}

interface Restoring {
  /** Runs within the transaction, and may throw to call it off. */
  check(): void;
  /** Runs after it, before any command can. */
  done(): void;
}

export class Backups {
  private writesAtLast: number | undefined;
  private readonly inTurn = inTurn();

  constructor(
    private readonly folder: string,
    private readonly database: Database,
  ) {}

  list(): Backup[] {
    return listBackups(this.folder);
  }

  /** The first call checks the database whether or not a backup is due. An idle hour makes none. */
  makeIfDue(now: number): Promise<void> {
    return this.inTurn(async () => {
      if (this.database.damaged) throw damaged();
      const first = this.writesAtLast === undefined;
      const due = !this.list().some(({ at }) => Math.abs(now - at) < HOUR_MS);
      if (!first && (!due || this.writesAtLast === this.database.writes)) return;
      this.writesAtLast ??= -1;
      await this.check();
      if (due) await this.make(now);
      await this.prune();
    });
  }

  /** Backs up the present first, so that a restore can itself be taken back. */
  restore(id: string, { check, done }: Restoring): Promise<void> {
    return this.inTurn(async () => {
      if (!this.list().some((backup) => backup.id === id)) {
        throw new Problem(404, 'unknown-backup', 'There is no such backup.');
      }
      const file = backupFile(this.folder, id);
      if (!(await isSound(file))) throw new Problem(409, 'damaged-backup', 'That backup is damaged. Try an older one.');
      await this.check();
      await this.make(Date.now());
      this.copyCampaigns(file, check);
      done();
      await this.prune();
    });
  }

  settled(): Promise<void> {
    return this.inTurn(async () => {});
  }

  private async check(): Promise<void> {
    if (await isSound(this.database.file)) return;
    this.database.damaged = true;
    throw damaged();
  }

  private async make(now: number): Promise<void> {
    const part = join(backupFolder(this.folder), 'unfinished');
    const { writes } = this.database;
    try {
      await mkdir(backupFolder(this.folder), { recursive: true });
      await rm(part, { force: true });
      await inBackground(this.database.file, `VACUUM INTO ${quoted(part)}`);
      const handle = await open(part, 'r+');
      await handle.sync().finally(() => handle.close());
      await rename(part, backupFile(this.folder, stamp(now)));
      this.writesAtLast = writes;
    } catch (thrown) {
      await rm(part, { force: true });
      if (!isUnwritable(thrown)) throw thrown;
      throw new Problem(507, 'disk-full', 'No backup could be made: the disk is full or cannot be written to.');
    }
  }

  private async prune(): Promise<void> {
    for (const { id } of this.list().slice(KEPT)) await rm(backupFile(this.folder, id));
  }

  private copyCampaigns(file: string, check: () => void): void {
    const { database } = this;
    database.exec(`ATTACH ${quoted(readOnly(file))} AS backup`);
    try {
      const format = database.get<{ user_version: number }>('PRAGMA backup.user_version')?.user_version ?? 0;
      if (format > FORMAT) throw tooNew('That backup', format, FORMAT);
      database.transaction(() => {
        for (const table of CAMPAIGN_TABLES.toReversed()) database.exec(`DELETE FROM main.${table}`);
        for (const table of CAMPAIGN_TABLES) database.exec(`INSERT INTO main.${table} SELECT * FROM backup.${table}`);
        check();
      });
    } finally {
      database.exec('DETACH backup');
    }
  }
}
