import { statSync } from 'node:fs';
import type { ZodType } from 'zod';
import { databaseFile, listBackups } from './backup-files.ts';
import { Backups } from './backups.ts';
import { CampaignRecords } from './campaigns.ts';
import { Database } from './database.ts';
import { damaged } from './faults.ts';
import { type Kept, keep } from './kept.ts';
import { SeatRecords } from './seats.ts';

/** Everything in one data folder. */
export class Store {
  readonly database: Database;
  readonly campaigns: CampaignRecords;
  readonly seats: SeatRecords;
  readonly backups: Backups;

  constructor(folder: string) {
    const file = databaseFile(folder);
    // SQLite would take an emptied file for a new one.
    if (statSync(file, { throwIfNoEntry: false })?.size === 0 && listBackups(folder).length > 0) throw damaged();
    this.database = new Database(file);
    this.campaigns = new CampaignRecords(this.database);
    this.seats = new SeatRecords(this.database);
    this.backups = new Backups(folder, this.database);
  }

  keepSecret<T>(name: string, schema: ZodType<T>, initial: T): Kept<T> {
    return keep(this.database, name, schema, initial);
  }

  async close(): Promise<void> {
    await this.backups.settled();
    try {
      if (!this.database.damaged) this.campaigns.dropDemos();
    } finally {
      this.database.close();
    }
  }
}
