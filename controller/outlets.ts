import { startObs } from './obs/index.ts';
import type { LiveTable } from './table/live-table.ts';
import type { Outlet } from './table/outlet.ts';
import { startTwitch, type TwitchOptions } from './twitch/index.ts';

export interface OutletOptions {
  dataDir: string;
  twitch?: TwitchOptions;
  obs?: { url?: string; password?: string };
}

/** All that follows the live table besides the screens. */
export function startOutlets(table: LiveTable, options: OutletOptions): Outlet[] {
  return [startObs(table, { ...options.obs, dataDir: options.dataDir }), startTwitch(table, options.twitch)];
}
