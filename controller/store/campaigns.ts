import type { SettingValue } from '../../engine/rules.ts';
import type { Database } from './database.ts';

/** Only what the GM has changed, so that a later release's defaults reach the rest. */
export interface EditedRules {
  settings: Record<string, SettingValue>;
  content: Record<string, unknown>;
}

export interface CampaignRecord {
  id: number;
  /** Its id in the API. */
  uid: string;
  name: string;
  game: string;
  /** It is dropped when the controller stops, or else when it next starts. */
  demo: boolean;
  rules: EditedRules;
}

export type CampaignHeading = Pick<CampaignRecord, 'id' | 'name' | 'game' | 'demo'>;

type Row = Omit<CampaignRecord, 'demo' | 'rules'> & { demo: number; rules: string };

const headingOf = ({ id, name, game, demo }: Row): CampaignHeading => ({ id, name, game, demo: demo === 1 });

export class CampaignRecords {
  constructor(private readonly database: Database) {}

  list(): CampaignHeading[] {
    return this.database.all<Row>('SELECT id, name, game, demo FROM campaigns ORDER BY id').map(headingOf);
  }

  get(id: number): CampaignRecord | undefined {
    const row = this.database.get<Row>('SELECT * FROM campaigns WHERE id = ?', id);
    return row && { ...headingOf(row), uid: String(id), rules: JSON.parse(row.rules) };
  }

  /** Gives its id. */
  add({ name, game, demo, rules }: Omit<CampaignRecord, 'id' | 'uid'>): number {
    const sql = 'INSERT INTO campaigns (name, game, demo, rules) VALUES (?, ?, ?, ?)';
    return this.write(sql, name, game, Number(demo), JSON.stringify(rules));
  }

  rename(id: number, name: string): void {
    this.write('UPDATE campaigns SET name = ? WHERE id = ?', name, id);
  }

  setRules(id: number, rules: EditedRules): void {
    this.write('UPDATE campaigns SET rules = ? WHERE id = ?', JSON.stringify(rules), id);
  }

  dropDemos(): void {
    if (this.list().some(({ demo }) => demo)) this.write('DELETE FROM campaigns WHERE demo');
  }

  private write(sql: string, ...parameters: (string | number)[]): number {
    return this.database.transaction(() => this.database.run(sql, ...parameters));
  }
}
