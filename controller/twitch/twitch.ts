import { z } from 'zod';
import type { TwitchLogin, TwitchSettings, TwitchStatus } from '../../wire/twitch.ts';
import type { Kept, LiveTable } from '../table/live-table.ts';
import { Account, credentialsSchema } from './account.ts';
import type { ChatAddress } from './addresses.ts';
import type { AuthService } from './auth-service.ts';
import type { Chat } from './chat.ts';
import type { ChatLine } from './chat-line.ts';
import { Commands } from './commands.ts';
import { DeviceLogin } from './device-login.ts';
import { Link } from './link.ts';
import { type Lane, Outbox } from './outbox.ts';
import { Results } from './results.ts';
import { DEFAULT_SETTINGS, settingsSchema } from './settings.ts';
import { Timers } from './timers.ts';
import { Viewers } from './viewers.ts';
import { Votes } from './votes.ts';

/** Joins the parts: chat comes in by the link, goes to the table, and is answered through the outbox. */
export class Twitch implements Chat {
  readonly table: LiveTable;
  readonly votes: Votes;
  #settings: TwitchSettings;
  #published = '';
  readonly #keptSettings: Kept<TwitchSettings>;
  readonly #clientId: Kept<string | null>;
  readonly #account: Account;
  readonly #deviceLogin: DeviceLogin;
  readonly #link: Link;
  readonly #outbox: Outbox;
  readonly #viewers: Viewers;
  readonly #airing = new Timers();
  readonly #listening: (() => void)[];

  /** `channel` is for this run alone. */
  constructor(table: LiveTable, address: ChatAddress, service: AuthService, channel: string | null) {
    this.table = table;
    this.#keptSettings = table.keep('twitch', settingsSchema, DEFAULT_SETTINGS);
    this.#clientId = table.keep('twitch-client-id', z.string().nullable(), null);
    const kept = this.#keptSettings.get();
    // A demo must not start posting to the streamer's chat unasked.
    this.#settings = { ...kept, channel: channel ?? (table.desk.demo ? null : kept.channel) };
    this.#account = new Account(service, table.keepSecret('twitch-login', credentialsSchema, null), () => {
      if (!this.#account.identity) this.#outbox.clear();
      this.#link.followIdentity();
      this.#publish();
    });
    this.#deviceLogin = new DeviceLogin(service, this.#account, () => this.#publish());
    this.#outbox = new Outbox(() => (this.#link.current?.login ? this.#link.current : undefined));
    this.#viewers = new Viewers(this);
    this.votes = new Votes(this);
    const results = new Results(this);
    this.#link = this.#openLink(address, new Commands(this, { results, viewers: this.#viewers, votes: this.votes }));
    this.#listening = [
      table.on('reveal', (reveal) => {
        results.revealed(reveal);
        this.votes.revealed(reveal.entry);
      }),
      table.on('campaign', () => {
        results.campaignChanged();
        this.votes.cancel();
      }),
    ];
    this.#tune();
  }

  get status(): TwitchStatus {
    const { state, problem } = this.#link.status;
    return { state, problem, settings: this.#settings, login: this.#login() };
  }

  settings(): TwitchSettings {
    return this.#settings;
  }

  change(change: Partial<TwitchSettings>): void {
    const before = this.#settings;
    this.#keptSettings.set({ ...this.#keptSettings.get(), ...change });
    this.#settings = { ...before, ...change };
    if (change.hideNames && !before.hideNames) this.#viewers.remove(null);
    if (this.#settings.channel !== before.channel) this.#outbox.clear();
    if (change.channel === undefined) this.#publish();
    else this.#tune();
  }

  post(lane: Lane, text: string, answering?: ChatLine): void {
    if (this.#account.identity && this.#settings.channel) this.#outbox.post(lane, text, answering?.id);
  }

  onceAired(work: () => void): void {
    this.#airing.after(this.#settings.streamDelay * 1000, work);
  }

  async logInByCode(clientId: string): Promise<void> {
    await this.#deviceLogin.start(clientId);
    this.#clientId.set(clientId);
    this.#publish();
  }

  async logInByToken(token: string): Promise<void> {
    await this.#account.logIn(token, null);
    this.#deviceLogin.cancel();
    this.#publish();
  }

  async logOut(): Promise<void> {
    this.#deviceLogin.cancel();
    await this.#account.logOut();
  }

  async stop(): Promise<void> {
    for (const stopListening of this.#listening) stopListening();
    this.#airing.clear();
    this.#deviceLogin.cancel();
    this.votes.cancel();
    this.#outbox.clear();
    this.#link.tune(null);
    await this.#account.stop();
  }

  #openLink(address: ChatAddress, commands: Commands): Link {
    return new Link(address, {
      identity: () => this.#account.identity,
      loginRefused: () => this.#account.refusedByChat(),
      line: (line) => commands.hear(line),
      removed: (userId) => {
        this.#viewers.remove(userId);
        if (userId) this.votes.withdraw(userId);
      },
      accepted: () => {
        this.#outbox.accepted();
        this.#publish();
      },
      dropped: (reason, explanation) => {
        this.#outbox.dropped(reason, explanation);
        this.#publish();
      },
      changed: () => {
        this.#outbox.flush();
        this.#publish();
      },
    });
  }

  /** Reading starts at once, anonymously, and never waits for the log-in service. */
  #tune(): void {
    this.#link.tune(this.#settings.channel);
    if (this.#settings.channel && !this.#account.identity) this.#account.check();
    this.#publish();
  }

  #login(): TwitchLogin {
    const { refusal } = this.#outbox;
    const problem = this.#deviceLogin.problem ?? this.#account.problem ?? (refusal && droppedReply(refusal));
    const common = { clientId: this.#clientId.get(), problem };
    const { waiting } = this.#deviceLogin;
    if (waiting) return { ...common, state: 'waiting', ...waiting };
    const name = this.#account.identity?.login;
    return name ? { ...common, state: 'in', name } : { ...common, state: 'out' };
  }

  #publish(): void {
    const { status } = this;
    const written = JSON.stringify(status);
    if (written === this.#published) return;
    this.#published = written;
    this.table.changeDesk({ twitch: status });
  }
}

const droppedReply = (refusal: string): string =>
  `Twitch dropped a reply: "${refusal}" Making the account a moderator lifts most of chat's restrictions.`;
