import { randomUUID } from 'node:crypto';
import { dequal } from 'dequal';
import { z } from 'zod';
import { LIMITS } from '../../../engine/limits.ts';
import { newKey } from '../../random.ts';
import type { KeyedSeat, Secrets } from '../folder/secrets.ts';
import type { Database } from '../sqlite/database.ts';
import type { CampaignRecords } from './campaigns.ts';
import { reseated } from './reseating.ts';
import { presentState } from './summaries.ts';

export type SeatRecord = KeyedSeat & { campaign: number };

export const MOST_SEATS = LIMITS.characters * 4;

export function newSeat(campaign: number, name: string, character: string | null): SeatRecord {
  return { id: randomUUID(), campaign, key: newKey(), name, character, twitch: null };
}

const anyParty = z.object({ characters: z.array(z.object({ id: z.string(), name: z.string() })) });

/**
 * The secrets file says which seats there are, and holds their keys, so that no restore undoes a revoking or an
 * invitation. The database has each seat without its key, so that it changes in one transaction with its character.
 */
export class SeatRecords {
  /** Each seat's key, by the seat's id. */
  private readonly keys = new Map<string, string>();

  constructor(
    private readonly database: Database,
    private readonly campaigns: CampaignRecords,
    private readonly secrets: Secrets,
  ) {}

  all(): SeatRecord[] {
    return this.campaigns.list().flatMap(({ id }) => this.keyed(id).map((seat) => ({ ...seat, campaign: id })));
  }

  save({ id, campaign, key, ...rest }: SeatRecord): void {
    const sql = 'INSERT INTO seats VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET seat = excluded.seat';
    this.database.transaction(() => {
      this.write(sql, id, campaign, JSON.stringify(rest));
      this.keys.set(id, key);
    });
  }

  remove(id: string): void {
    this.write('DELETE FROM seats WHERE id = ?', id);
  }

  /** Brings the database's seats into line with the secrets file. Those of a campaign that it lacks get new keys. */
  settle(): void {
    this.database.transaction(() => {
      for (const { id: campaign, uid } of this.campaigns.list()) {
        const stored = this.stored(campaign);
        const seats = this.secrets.value.seats[uid] ?? stored.map((seat) => ({ ...seat, key: newKey() }));
        for (const { id, key } of seats) this.keys.set(id, key);
        const withoutKeys = seats.map(({ key: _, ...rest }) => rest);
        if (dequal(withoutKeys, stored)) continue;
        const party = anyParty.safeParse(presentState(this.database, campaign)).data?.characters ?? [];
        this.write('DELETE FROM seats WHERE campaign = ?', campaign);
        for (const seat of reseated(seats, stored, party)) this.save({ ...seat, campaign });
      }
      this.database.beforeCommit(this.writeSecrets);
    });
  }

  private stored(campaign: number): Omit<KeyedSeat, 'key'>[] {
    const sql = 'SELECT id, seat FROM seats WHERE campaign = ? ORDER BY rowid';
    const rows = this.database.all<{ id: string; seat: string }>(sql, campaign);
    return rows.map(({ id, seat }) => ({ id, ...JSON.parse(seat) }));
  }

  private keyed(campaign: number): KeyedSeat[] {
    return this.stored(campaign).flatMap(({ id, ...rest }) => {
      const key = this.keys.get(id);
      return key === undefined ? [] : { id, key, ...rest };
    });
  }

  private write(sql: string, ...parameters: (string | number)[]): void {
    this.database.transaction(() => {
      this.database.write(sql, ...parameters);
      this.database.beforeCommit(this.writeSecrets);
    });
  }

  private readonly writeSecrets = (): void => {
    const seats = { ...this.secrets.value.seats };
    for (const { id, uid, demo } of this.campaigns.list()) {
      const own = this.keyed(id);
      if (!demo && (own.length > 0 || uid in seats)) seats[uid] = own;
    }
    this.secrets.change({ seats });
  };
}
