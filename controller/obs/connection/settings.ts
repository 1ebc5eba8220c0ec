import { z } from 'zod';
import type { OutletTable, Saved } from '../../table/outlet.ts';
import { obsAddress } from './address.ts';
import type { ObsConnection } from './connection.ts';

const savedSchema = z.object({ url: z.string(), password: z.string().optional(), wanted: z.boolean() }).nullable();

/** `--obs` and `DOOMCAST_OBS_PASSWORD`. They hold for this run, and are not saved. */
export interface ObsOptions {
  url?: string;
  password?: string;
}

/** Which OBS to connect to, and with what password. No connection is made until someone has asked for one. */
export class ConnectionSettings {
  url: string | null;
  private password: string | undefined;
  private readonly connectsAtStart: boolean;
  private readonly saved: Saved<z.infer<typeof savedSchema>>;

  constructor(
    table: OutletTable,
    private readonly connection: ObsConnection,
    given: ObsOptions,
  ) {
    this.saved = table.savedSecret('obs.connection', savedSchema, null);
    const saved = this.saved.get();
    this.url = given.url === undefined ? (saved?.url ?? null) : obsAddress(given.url);
    this.password = given.password || saved?.password;
    this.connectsAtStart = given.url !== undefined || Boolean(saved?.wanted);
  }

  get hasPassword(): boolean {
    return Boolean(this.password);
  }

  start(): void {
    if (this.connectsAtStart && this.url) void this.connection.open(this.url, this.password);
  }

  /** With no password given, the present one is used. */
  connect(url: string, password: string | undefined): Promise<void> {
    this.url = url;
    this.password = password || this.password;
    this.saved.set({ url, password: password || this.saved.get()?.password, wanted: true });
    return this.connection.open(url, this.password);
  }

  disconnect(): void {
    const saved = this.saved.get();
    this.saved.set(saved && { ...saved, wanted: false });
    this.connection.close();
  }
}
