import type { Hono } from 'hono';
import type { ZodType } from 'zod';
import type { Audience, Caller } from '../../engine/play/audience.ts';
import type { Game } from '../../engine/play/game.ts';
import type { CommandInput } from '../../engine/screen/move.ts';
import type { GmStatus } from '../../wire/gm-status.ts';
import type { Entry, Failure, LiveMessage, TableView } from '../../wire/messages.ts';
import type { Show } from '../../wire/show.ts';
import type { TableEvents } from '../events.ts';
import type { Saved } from '../store/records/saved.ts';

/** A report such as `help` is not logged: it carries the table's present `seq`. */
export type Answer = (Entry & { ok: true; report?: true }) | (Failure & { status: number });

export interface Seat {
  id: string;
  character: string | null;
}

export interface Sender {
  caller: Caller;
  /** The id of the seat, whose commands are limited in rate. */
  seat?: string;
}

export type { Saved };

/** All that an outlet may know of the live table, or do to it. */
export interface OutletTable {
  readonly game: Game;
  readonly show: Show;
  readonly gmStatus: GmStatus;
  readonly on: TableEvents['on'];
  run(sender: Sender, input: CommandInput): Answer;
  view(audience: Audience): TableView;
  /** The live campaign's seat for a chatter. Their first line pins the login to their user id. */
  seatOf(chatter: { userId: string; login: string }): Seat | undefined;
  /** Tells the GM's page and, if one is named, that seat's. */
  notify(text: string, seat?: string): void;
  /** Tells every screen. */
  announce(message: Extract<LiveMessage, { type: 'viewer-roll' | 'viewer-gone' }>): void;
  /** Takes an entry off the stream. It still counts in the game. */
  takeDown(seq: number): void;
  changeShow(change: Partial<Show>): void;
  changeGmStatus(change: Partial<Pick<GmStatus, 'obs' | 'twitch'>>): void;
  saved<T>(name: string, schema: ZodType<T>, initial: T): Saved<T>;
  /** For keys, tokens and passwords, which stay out of the database and its backups. */
  savedSecret<T>(name: string, schema: ZodType<T>, initial: T): Saved<T>;
  /** The overlay's address on this machine, with its read-only key. */
  overlayUrl(part?: { show?: string; character?: string }): string;
}

/** An outlet follows the live table without being a screen: Twitch chat, or OBS. */
export interface Outlet {
  /** They are mounted under `/api`, for the GM alone. */
  routes: Hono;
  stop(): Promise<void>;
}
