import { z } from 'zod';
import type { Game } from '../../engine/game.ts';
import type { CampaignStatus } from '../../wire/campaigns.ts';
import { Problem } from '../problem.ts';
import type { CampaignHeading, CampaignRecord } from '../store/campaigns.ts';
import { History } from '../store/history.ts';
import type { Store } from '../store/store.ts';
import { Campaign } from './campaign.ts';
import { gameCalled } from './games.ts';
import type { Kept } from './live-table.ts';
import type { Table } from './table.ts';

const FIRST_GAME = 'house';

/** The campaigns of a data folder, of which one is live. */
export class Campaigns {
  live: Campaign;
  statuses: CampaignStatus[] = [];
  private readonly store: Store;
  /** The one to open at the next start. A demo never is. */
  private readonly last: Kept<number>;

  constructor(private readonly table: Table) {
    this.store = table.store;
    this.last = table.keep('campaign', z.int(), 0);
    this.store.campaigns.dropDemos();
    this.live = this.open(table.options.demo ? this.add('Demo', this.firstGame(), true) : this.usual());
    this.list();
  }

  create(name: string, game: string): CampaignStatus {
    return this.adopt(() => this.add(name, gameCalled(game), false));
  }

  /** Switches to the campaign that `write` makes, or else leaves no trace of it. */
  adopt(write: () => number): CampaignStatus {
    const campaign = this.store.database.transaction(() => this.remembered(this.open(write())));
    this.goLive(campaign);
    return this.statusOf(campaign.record);
  }

  change(id: string, { name, live }: { name?: string; live?: true }): CampaignStatus {
    const record = this.recordOf(Number(id));
    const isLive = record.id === this.live.record.id;
    if (name !== undefined) {
      this.store.campaigns.rename(record.id, name);
      this.list();
      if (isLive) {
        this.live.rename(name);
        this.table.room.refresh();
      }
      this.table.room.tellDesk();
    }
    return live && !isLive ? this.adopt(() => record.id) : this.statusOf({ ...record, name: name ?? record.name });
  }

  async restore(backup: string): Promise<void> {
    let restored = this.live;
    await this.store.backups.restore(backup, {
      check: () => {
        this.store.campaigns.dropDemos();
        restored = this.remembered(this.open(this.usual()));
      },
      done: () => this.goLive(restored),
    });
  }

  private firstGame(): Game {
    return gameCalled(this.table.options.game ?? FIRST_GAME);
  }

  private usual(): number {
    const all = this.store.campaigns.list();
    const found = all.find(({ id }) => id === this.last.get()) ?? all.at(-1);
    return found?.id ?? this.add(this.firstGame().title, this.firstGame(), false);
  }

  private add(name: string, game: Game, demo: boolean): number {
    return this.store.database.transaction(() => {
      const id = this.store.campaigns.add({ name, game: game.id, demo, rules: { settings: {}, content: {} } });
      new History(this.store.database, id).push({ step: 0, seq: 0, state: game.start() });
      return id;
    });
  }

  private recordOf(id: number): CampaignRecord {
    const record = Number.isInteger(id) ? this.store.campaigns.get(id) : undefined;
    if (!record) throw new Problem(404, 'unknown-campaign', 'There is no such campaign.');
    return record;
  }

  private open(id: number): Campaign {
    return new Campaign(this.store, this.recordOf(id));
  }

  private remembered(campaign: Campaign): Campaign {
    if (!campaign.record.demo) this.last.set(campaign.record.id);
    return campaign;
  }

  private goLive(campaign: Campaign): void {
    const { table } = this;
    this.live = campaign;
    this.list();
    table.seats.read();
    table.director.clear();
    table.room.campaignChanged();
    if (table.show.endCard) table.changeShow({ endCard: null });
    table.emit('campaign');
  }

  private list(): void {
    this.statuses = this.store.campaigns.list().map((heading) => this.statusOf(heading));
  }

  private statusOf({ id, name, game }: CampaignHeading): CampaignStatus {
    return { id: String(id), name, game, live: id === this.live.record.id };
  }
}
