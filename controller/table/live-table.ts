import { EventEmitter } from 'node:events';
import type { ZodType } from 'zod';
import type { Random } from '../../engine/dice/random.ts';
import { type Audience, EVERYONE } from '../../engine/play/audience.ts';
import type { Game } from '../../engine/play/game.ts';
import type { CommandInput } from '../../engine/screen/move.ts';
import type { GmStatus } from '../../wire/gm-status.ts';
import type { LiveMessage, TableView } from '../../wire/messages.ts';
import type { Show } from '../../wire/show.ts';
import type { Campaign } from '../campaigns/campaign.ts';
import { Campaigns } from '../campaigns/campaigns.ts';
import { entryAs } from '../campaigns/entries.ts';
import { catchAndLog } from '../problem.ts';
import { Scheduler } from '../show/scheduler.ts';
import { Screens } from '../show/screens.ts';
import { ShowState } from '../show/show.ts';
import { Updates } from '../show/updates.ts';
import { saved } from '../store/records/saved.ts';
import type { Store } from '../store/store.ts';
import { Addresses, type Listening } from './addresses.ts';
import { Commands } from './commands.ts';
import { digest, type Holder, Keys } from './keys.ts';
import type { Answer, OutletTable, Saved, Seat, Sender, TableEvents } from './outlet.ts';
import { Seats } from './seats.ts';

export interface TableOptions extends Listening {
  /** Of the first campaign in a new data folder, or of the demo. */
  game?: string;
  demo?: boolean;
  random: Random;
  pace?: number;
  /** Names the pages as built. One that has seen another reloads. */
  build: string;
}

/** The one live table. Its parts each do one job; this ties them together. */
export class LiveTable implements OutletTable {
  readonly keys: Keys;
  readonly scheduler: Scheduler;
  readonly screens = new Screens();
  readonly updates: Updates;
  readonly commands = new Commands(this);
  readonly campaigns: Campaigns;
  readonly seats: Seats;
  readonly addresses: Addresses;
  private readonly showState: ShowState;
  private readonly events = new EventEmitter().setMaxListeners(0);
  private keysReplaced = 0;
  private problem: string | null = null;
  private outlets: Pick<GmStatus, 'obs' | 'twitch'> = { obs: null, twitch: null };

  constructor(
    readonly store: Store,
    readonly options: TableOptions,
  ) {
    this.scheduler = new Scheduler(this, options.pace);
    this.updates = new Updates(this.screens, {
      view: (audience) => this.view(audience),
      recent: (audience, count) => {
        const { log, seq } = this.campaign;
        return log.range(seq - count + 1, seq).map((entry) => entryAs(entry, audience));
      },
      show: () => this.show,
      gmStatus: () => this.gmStatus,
      audienceOf: (holder) => this.audienceOf(holder),
      seatRefusal: (holder) => this.seats.refusalOf(holder),
      wait: () => this.scheduler.wait(),
      build: options.build,
    });
    this.keys = new Keys(this, options.gmKey);
    this.campaigns = new Campaigns(this);
    this.seats = new Seats(
      store,
      () => this.campaign,
      (repointed) => this.updates.seatsChanged(repointed),
    );
    this.addresses = new Addresses(store.database, options);
    this.showState = new ShowState(store.database);
  }

  get campaign(): Campaign {
    return this.campaigns.live;
  }

  get game(): Game {
    return this.campaign.table.game;
  }

  get show(): Show {
    return this.showState.value;
  }

  get gmStatus(): GmStatus {
    const { screens } = this;
    const { undo, redo } = this.campaign.undoAndRedo();
    return {
      seats: this.seats.named().map(({ seat, name }) => ({
        id: seat.id,
        character: this.seats.characterOf(seat),
        name,
        twitch: seat.twitch?.login ?? null,
        online: screens.ofSeat(seat.id).length > 0,
      })),
      campaigns: this.campaigns.statuses,
      overlays: screens.status(),
      addresses: this.addresses.all(),
      keys: { gmFixed: this.options.gmKey !== undefined, replaced: this.keysReplaced },
      undo,
      redo,
      demo: this.campaign.record.demo,
      problem: this.problem,
      obs: this.outlets.obs,
      twitch: this.outlets.twitch,
    };
  }

  holderOf(key: string): Holder | undefined {
    const digested = digest(key);
    const seat = this.seats.withDigest(digested);
    return seat ? { role: 'seat', seat: seat.id } : this.keys.withDigest(digested);
  }

  replaceKey(whose: 'gm' | 'overlay'): string {
    this.keys.replace(whose);
    this.keyChanged(whose);
    return this.keys[whose];
  }

  /** The old one no longer works, so whatever came in by it must go. */
  keyChanged(whose: 'gm' | 'overlay' | 'seat'): void {
    this.keysReplaced++;
    this.emit('key', whose);
    this.updates.tellGmStatus();
  }

  audienceOf(holder: Holder): Audience {
    if (holder.role === 'gm') return holder;
    const seat = holder.role === 'seat' && this.seats.withId(holder.seat);
    return seat ? { role: 'seat', character: this.seats.characterOf(seat) } : EVERYONE;
  }

  run(sender: Sender, input: CommandInput): Answer {
    return this.commands.run(sender, input);
  }

  view(audience: Audience): TableView {
    return this.campaign.view(audience);
  }

  on<Name extends keyof TableEvents>(name: Name, listener: (...event: TableEvents[Name]) => void): () => void {
    const guarded = (...event: unknown[]): unknown => catchAndLog(() => listener(...(event as TableEvents[Name])));
    this.events.on(name, guarded);
    return () => this.events.off(name, guarded);
  }

  emit<Name extends keyof TableEvents>(name: Name, ...event: TableEvents[Name]): void {
    this.events.emit(name, ...event);
  }

  seatOf(chatter: { userId: string; login: string }): Seat | undefined {
    const seat = this.seats.ofChatter(chatter);
    return seat && { id: seat.id, character: this.seats.characterOf(seat) };
  }

  notify(text: string, seat?: string): void {
    const { screens } = this;
    screens.tell({ type: 'notice', text }, [...screens.ofGm(), ...(seat ? screens.ofSeat(seat) : [])]);
  }

  /** Trouble with the data folder, which stays on the GM's desk since no page may be open yet. */
  warn(problem: string | null): void {
    if (problem === this.problem) return;
    this.problem = problem;
    if (problem) console.error(problem);
    this.updates.tellGmStatus();
  }

  announce(message: Extract<LiveMessage, { type: 'viewer-roll' | 'viewer-gone' | 'entry-gone' }>): void {
    this.screens.tell(message);
  }

  changeShow(change: Partial<Show>): void {
    const before = this.show;
    this.showState.value = { ...before, ...change };
    this.screens.tell({ type: 'show', show: this.show, now: Date.now() });
    this.scheduler.showChanged(before);
    this.emit('show', before);
    // A pause must work on a full disk too.
    catchAndLog(() => this.showState.save());
  }

  changeGmStatus(change: Partial<Pick<GmStatus, 'obs' | 'twitch'>>): void {
    this.outlets = { ...this.outlets, ...change };
    this.updates.tellGmStatus();
  }

  saved<T>(name: string, schema: ZodType<T>, initial: T): Saved<T> {
    return saved(this.store.database, name, schema, initial);
  }

  savedSecret<T>(name: string, schema: ZodType<T>, initial: T): Saved<T> {
    return this.store.savedSecret(name, schema, initial);
  }

  overlayUrl(part: { show?: string; character?: string } = {}): string {
    const query = Object.entries(part).flatMap(([name, value]) =>
      value ? `${name}=${encodeURIComponent(value)}` : [],
    );
    return `${this.addresses.local}/overlay${query.length > 0 ? '?' : ''}${query.join('&')}#key=${this.keys.overlay}`;
  }
}
