import { beatFor, EVERYONE } from '../../../engine/play/audience.ts';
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

/** The moments that entries are looked up by. */
const INDEXED_MOMENTS = ['session-start', 'session-end'] as const;
type IndexedMoment = (typeof INDEXED_MOMENTS)[number];

const indexedMomentsOf = ({ told }: StoredEntry): IndexedMoment[] =>
  INDEXED_MOMENTS.filter((moment) => told.some((each) => beatFor(each, EVERYONE)?.moment === moment));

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

  /** The entries that carry this moment in public and have not been undone, oldest first. */
  withMoment(moment: IndexedMoment): Pick<StoredEntry, 'seq' | 'at'>[] {
    const sql = `SELECT seq, entry ->> 'at' AS at FROM moments CROSS JOIN entries USING (campaign, seq)
      WHERE campaign = ? AND moment = ? ORDER BY moments.seq`;
    return this.database.all(sql, this.campaign, moment);
  }

  /** Call it within a transaction. */
  append(entry: StoredEntry, receipt?: Receipt): void {
    const { database, campaign } = this;
    const row = [entry.seq, JSON.stringify(entry), receipt?.request ?? null, receipt?.text ?? null];
    database.write('INSERT INTO entries VALUES (?, ?, ?, ?, ?)', campaign, ...row);

    const taken = entry.undoes ?? entry.redoes;
    const about = (taken && this.at(taken)) || entry;
    const sql = entry.undoes
      ? 'DELETE FROM moments WHERE campaign = ? AND moment = ? AND seq = ?'
      : 'INSERT OR IGNORE INTO moments VALUES (?, ?, ?)';
    for (const moment of indexedMomentsOf(about)) database.write(sql, campaign, moment, about.seq);
  }

  private rows(from: number, to: number): Row[] {
    const sql = 'SELECT entry FROM entries WHERE campaign = ? AND seq BETWEEN ? AND ? ORDER BY seq';
    return this.database.all<Row>(sql, this.campaign, from, to);
  }
}
