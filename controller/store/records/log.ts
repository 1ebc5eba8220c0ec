import { Problem } from '../../problem.ts';
import type { Database } from '../sqlite/database.ts';
import type { StoredEntry } from './entry.ts';

/** The digests by which a repeated command is known: of its key with its id, and of its text or its move. */
export interface Receipt {
  request: string;
  text: string;
}

const ROWS_A_READ = 25;

type Row = { entry: string };

const parse = (row: Row): StoredEntry => JSON.parse(row.entry);

/** What entries are looked up by: these moments, even in secret, and being an amendment or a step of the run sheet. */
const INDEXED_MOMENTS = ['session-start', 'session-end', 'handout', 'whisper', 'marker'] as const;
export type Indexed = (typeof INDEXED_MOMENTS)[number] | 'amendment' | 'step';

type Indexable = Pick<StoredEntry, 'seq' | 'told' | 'amendment' | 'step'>;

function indexedIn({ told, amendment, step }: Indexable): Indexed[] {
  if (amendment) return ['amendment'];
  const moments = INDEXED_MOMENTS.filter((moment) => told.some(({ beat }) => beat.moment === moment));
  return step ? [...moments, 'step'] : moments;
}

/** Looks in every campaign, since the GM's key outlasts a switch. */
export function entryFor(database: Database, request: string): { entry: StoredEntry; text: string } | undefined {
  const row = database.get<Row & { text: string }>('SELECT entry, text FROM entries WHERE request = ?', request);
  return row && { entry: parse(row), text: row.text };
}

/** One campaign's log. Every read goes by an index. */
export class Log {
  constructor(
    private readonly database: Database,
    private readonly campaign: number,
  ) {}

  lastSeq(): number {
    const sql = 'SELECT max(seq) AS seq FROM entries WHERE campaign = ?';
    return this.database.get<{ seq: number | null }>(sql, this.campaign)?.seq ?? 0;
  }

  at(seq: number): StoredEntry | undefined {
    const row = this.database.get<Row>('SELECT entry FROM entries WHERE campaign = ? AND seq = ?', this.campaign, seq);
    return row && parse(row);
  }

  /** The entries between these two, both included, oldest first. */
  range(from: number, to: number): StoredEntry[] {
    return this.rows(from, to).map(parse);
  }

  /** As `range`, but as JSON and read only as it is used, so that it can be gone through in slices. */
  *asJson(from: number, to: number): Generator<string> {
    for (let start = from; start <= to; start += ROWS_A_READ) {
      const end = Math.min(to, start + ROWS_A_READ - 1);
      const rows = this.rows(start, end);
      if (rows.length <= end - start) {
        throw new Problem(409, 'campaign-gone', 'The campaign was deleted or restored meanwhile. Try again.');
      }
      for (const { entry } of rows) yield entry;
    }
  }

  /** The entries of this kind that have not been undone, from the one after `after` on, oldest first. */
  withMoment(moment: Indexed, after = 0): (Pick<StoredEntry, 'seq' | 'at'> & { step: string | null })[] {
    const sql = `SELECT seq, entry ->> 'at' AS at, entry ->> 'step' AS step
      FROM moments CROSS JOIN entries USING (campaign, seq)
      WHERE campaign = ? AND moment = ? AND moments.seq > ? ORDER BY moments.seq`;
    return this.database.all(sql, this.campaign, moment, after);
  }

  /** Whether a private handout or a whisper has not been undone. */
  stands(seq: number): boolean {
    const sql = `SELECT 1 FROM moments WHERE campaign = ? AND moment IN ('handout', 'whisper') AND seq = ?`;
    return this.database.get(sql, this.campaign, seq) !== undefined;
  }

  /** Call it within a transaction. */
  append(entry: StoredEntry, receipt?: Receipt): void {
    const { database, campaign } = this;
    const row = [entry.seq, JSON.stringify(entry), receipt?.request ?? null, receipt?.text ?? null];
    database.write('INSERT INTO entries VALUES (?, ?, ?, ?, ?)', campaign, ...row);

    const taken = entry.undoes ?? entry.redoes;
    this.index((taken && this.at(taken)) || entry, !entry.undoes);
    // An amendment can make a handout of an entry that only took one down.
    for (const { seq, told } of entry.amendment?.corrections ?? []) {
      if (told.some(({ beat }) => beat.moment === 'handout')) this.index({ seq, told }, true);
    }
  }

  private index(entry: Indexable, stands: boolean): void {
    const sql = stands
      ? 'INSERT OR IGNORE INTO moments VALUES (?, ?, ?)'
      : 'DELETE FROM moments WHERE campaign = ? AND moment = ? AND seq = ?';
    for (const moment of indexedIn(entry)) this.database.write(sql, this.campaign, moment, entry.seq);
    const undoneAlone = entry.amendment?.undone && this.at(entry.amendment.seq);
    if (undoneAlone && !undoneAlone.amendment) this.index(undoneAlone, !stands);
  }

  private rows(from: number, to: number): Row[] {
    const sql = 'SELECT entry FROM entries WHERE campaign = ? AND seq BETWEEN ? AND ? ORDER BY seq';
    return this.database.all<Row>(sql, this.campaign, from, to);
  }
}
