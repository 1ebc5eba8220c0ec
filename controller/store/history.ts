import type { Database } from './database.ts';

export const UNDO_DEPTH = 100;
const SLOTS = UNDO_DEPTH + 1;

/** A game state, with the entry that led to it (0 for the first). */
export interface Snapshot {
  step: number;
  seq: number;
  state: unknown;
}

type Row = Omit<Snapshot, 'state'> & { state: string };

const parse = ({ step, seq, state }: Row): Snapshot => ({ step, seq, state: JSON.parse(state) });

/** One campaign's kept states, a step apart. Undo and redo move along them; nothing is replayed. */
export class History {
  constructor(
    private readonly database: Database,
    private readonly campaign: number,
  ) {}

  /** The step of the present state. */
  present(): number {
    const sql = 'SELECT max(step) AS step FROM states WHERE campaign = ? AND NOT undone';
    return this.database.get<{ step: number | null }>(sql, this.campaign)?.step ?? 0;
  }

  at(step: number): Snapshot | undefined {
    const sql = 'SELECT * FROM states WHERE campaign = ? AND slot = ? AND step = ?';
    const row = this.database.get<Row>(sql, this.campaign, step % SLOTS, step);
    return row && parse(row);
  }

  /** The entry that led from the step before to this one, while both are kept. */
  seqInto(step: number): number | undefined {
    return this.at(step - 1) && this.at(step)?.seq;
  }

  all(): Snapshot[] {
    return this.database.all<Row>('SELECT * FROM states WHERE campaign = ? ORDER BY step', this.campaign).map(parse);
  }

  /** Within a transaction. It takes the place of a state that is too old to undo. */
  push({ step, seq, state }: Snapshot): void {
    const sql = `INSERT INTO states VALUES (?, ?, ?, ?, 0, ?)
      ON CONFLICT DO UPDATE SET step = excluded.step, seq = excluded.seq, undone = 0, state = excluded.state`;
    this.database.run(sql, this.campaign, step % SLOTS, step, seq, JSON.stringify(state));
  }

  /** Within a transaction. */
  dropUndone(): void {
    this.database.run('DELETE FROM states WHERE campaign = ? AND undone', this.campaign);
  }

  /** Within a transaction. */
  moveTo(step: number): void {
    const sql = 'UPDATE states SET undone = NOT undone WHERE campaign = ? AND undone != (step > ?)';
    this.database.run(sql, this.campaign, step);
  }
}
