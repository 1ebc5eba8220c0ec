import { z } from 'zod';
import type { Database } from '../sqlite/database.ts';

const at = z.int().min(0).max(8.64e15);
const seq = z.int().min(1);

/** Something that happened to the show and is no entry. It never says who asked for a pause. */
export const showEvent = z.discriminatedUnion('kind', [
  z.object({ at, kind: z.enum(['pause', 'hidden']), on: z.boolean() }),
  /** `until` is when the break runs out by itself, or null when it is called off. */
  z.object({ at, kind: z.literal('break'), until: at.nullable() }),
  /** The held entries from the one to the other were let go. */
  z.object({ at, kind: z.literal('release'), from: seq, to: seq }),
]);
export type ShowEvent = z.infer<typeof showEvent>;

/** One campaign's show events, which its markers and its replay are timed by. */
export class ShowEvents {
  constructor(
    private readonly database: Database,
    private readonly campaign: number,
  ) {}

  add(event: ShowEvent): void {
    this.database.write('INSERT INTO show_events VALUES (?, ?, ?)', this.campaign, event.at, JSON.stringify(event));
  }

  /** Both times are included, and the oldest comes first. */
  between(from: number, to: number): ShowEvent[] {
    const sql = 'SELECT event FROM show_events WHERE campaign = ? AND at BETWEEN ? AND ? ORDER BY at, rowid';
    return this.database.all<{ event: string }>(sql, this.campaign, from, to).map(({ event }) => JSON.parse(event));
  }
}
