import type { Hono } from 'hono';
import type { LiveTable } from './live-table.ts';

export type { Saved } from '../store/records/saved.ts';

/** All that an outlet may know of the live table, or do to it. */
export type OutletTable = Pick<
  LiveTable,
  | 'game'
  | 'show'
  | 'gmStatus'
  | 'on'
  | 'run'
  | 'view'
  | 'hold'
  | 'seatOf'
  | 'noteRecording'
  | 'notify'
  | 'announce'
  | 'takeDown'
  | 'changeShow'
  | 'changeGmStatus'
  | 'saved'
  | 'savedSecret'
  | 'overlayUrl'
>;

/** OBS's scenes, for the run sheet. Each is refused if OBS is not connected, or lacks the scene. */
export interface ObsScenes {
  mustHave(scene: string): Promise<void>;
  changeTo(scene: string, signal: AbortSignal): Promise<void>;
}

/** An outlet follows the live table without being a screen: Twitch chat, or OBS. */
export interface Outlet {
  /** They are mounted under `/api`, for the GM alone. */
  routes: Hono;
  stop(): Promise<void>;
}
