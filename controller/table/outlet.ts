import type { Hono } from 'hono';
import type { ZodType } from 'zod';
import type { Audience, Caller } from '../../engine/play/audience.ts';
import type { Game } from '../../engine/play/game.ts';
import type { CommandInput } from '../../engine/screen/move.ts';
import type { GmStatus } from '../../wire/gm-status.ts';
import type { Entry, Failure, LiveMessage, TableView } from '../../wire/messages.ts';
import type { Show } from '../../wire/show.ts';
import type { Saved } from '../store/records/saved.ts';

/** A report such as `help` is not logged: it carries the table's present `seq`. */
export type Answer = (Entry & { ok: true; report?: true }) | (Failure & { status: number });

export interface Seat {
  id: string;
  character: string | null;
}

export interface Sender {
  caller: Caller;
  /** The seat's id: its commands are limited in rate. */
  seat?: string;
}

/** An entry and the table around it, as everyone may see them. */
export interface Reveal {
  entry: Entry;
  before: TableView;
  after: TableView;
  sender: Sender;
}

export interface TableEvents {
  /** An entry has just been stored. Nothing of it may be shown until its `reveal`, which may never come. */
  entry: [Entry];
  /** The stream shows an entry's result now. */
  reveal: [Reveal];
  /** In place of `reveal`, for an entry that the stream does not show: in a pause, under Hide overlay, or once it is gone. */
  skip: [Reveal];
  /** This entry was undone or taken down, so whatever it set off must stop. */
  'entry-gone': [seq: number];
  /** Another campaign went live. */
  campaign: [];
  /** The live campaign's settings or content were edited. */
  rules: [];
  /** A key has been replaced or revoked. After the overlay's, `overlayUrl` gives the new address. */
  key: [whose: 'gm' | 'overlay' | 'seat'];
  /** The pause, the layout or another part of the show has changed from this. */
  show: [before: Show];
}

export type { Saved };

/** The one live table, as Twitch and OBS know it. */
export interface OutletTable {
  readonly game: Game;
  readonly show: Show;
  readonly gmStatus: GmStatus;
  /** `takeDown` takes an entry off the stream. It still counts in the game. */
  readonly scheduler: { takeDown(seq: number): void };
  run(sender: Sender, input: CommandInput): Answer;
  view(audience: Audience): TableView;
  /** Returns the way to stop listening. A listener that throws harms nobody else. */
  on<Name extends keyof TableEvents>(name: Name, listener: (...event: TableEvents[Name]) => void): () => void;
  /** The live campaign's seat for a chatter. Their first line pins the login to their user id. */
  seatOf(chatter: { userId: string; login: string }): Seat | undefined;
  /** Tells the GM's page and, if one is named, that seat's. */
  notify(text: string, seat?: string): void;
  /** Tells every screen. */
  announce(message: Extract<LiveMessage, { type: 'viewer-roll' | 'viewer-gone' | 'entry-gone' }>): void;
  changeShow(change: Partial<Show>): void;
  changeGmStatus(change: Partial<Pick<GmStatus, 'obs' | 'twitch'>>): void;
  saved<T>(name: string, schema: ZodType<T>, initial: T): Saved<T>;
  /** For keys, tokens and passwords, which stay out of the database and its backups. */
  savedSecret<T>(name: string, schema: ZodType<T>, initial: T): Saved<T>;
  /** The overlay's address on this machine, with its read-only key. */
  overlayUrl(part?: { show?: string; character?: string }): string;
}

/** Twitch or OBS. Its routes are mounted under `/api`, for the GM alone. */
export interface Outlet {
  routes: Hono;
  stop(): Promise<void>;
}
