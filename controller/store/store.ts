import type { ZodType } from 'zod';
import { inTurn } from '../in-turn.ts';
import { databaseFile } from './backup-files.ts';
import { Backups } from './backups.ts';
import { CampaignRecords } from './campaigns.ts';
import { Database } from './database.ts';
import type { Kept } from './kept.ts';
import { SeatRecords } from './seats.ts';
import type { Secrets } from './secrets.ts';

/** Everything in one data folder, which `openStore` has made ready. */
export class Store {
  readonly database: Database;
  readonly campaigns: CampaignRecords;
  readonly seats: SeatRecords;
  readonly backups = new Backups(this);
  /** Backups, restores, deletions and imports run one at a time. Commands do not wait for them. */
  readonly alone = inTurn();

  constructor(
    readonly folder: string,
    private readonly secrets: Secrets,
  ) {
    this.database = new Database(databaseFile(folder));
    this.campaigns = new CampaignRecords(this.database);
    this.seats = new SeatRecords(this.database, this.campaigns, secrets);
    this.campaigns.dropDemos();
    this.seats.settle();
  }

  keepSecret<T>(name: string, schema: ZodType<T>, initial: T): Kept<T> {
    return this.secrets.keep(name, schema, initial);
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
