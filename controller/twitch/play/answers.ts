import { isStopped } from '../../../wire/show.ts';
import type { TwitchStatus } from '../../../wire/twitch.ts';
import type { TwitchSettings } from '../../../wire/twitch-settings.ts';
import type { OutletTable } from '../../table/outlet.ts';
import type { ChatLine } from '../irc/chat-line.ts';
import type { Lane, Outbox, Source } from '../irc/outbox.ts';

/** All that is said in chat passes here. What may not be said is dropped, and never comes late. */
export class Answers {
  private readonly delayed = new Set<Source>();

  constructor(
    private readonly table: OutletTable,
    private readonly outbox: Outbox,
    /** Whether there is an account to post as, and a channel that it may post in. */
    private readonly canPost: () => boolean,
    private readonly afterStreamDelay: Chat['afterStreamDelay'],
  ) {
    table.on('entry-gone', (gone) => this.cancel(({ seq }) => seq === gone));
  }

  /** Replies to a line as soon as Twitch's limits allow. */
  reply(lane: Lane, text: string, line: ChatLine): void {
    this.post(lane, text, { line });
  }

  /** Repeats in chat what the overlay shows now, once the stream delay has passed. */
  repeat(lane: Lane, text: string, about: Source = {}): void {
    const source: Source = { ...about, onStream: true };
    if (!this.allows(source)) return;
    this.delayed.add(source);
    this.afterStreamDelay(() => this.delayed.delete(source) && this.post(lane, text, source));
  }

  /** Drops these answers, whether they wait for the stream delay or for Twitch's limits. */
  cancel(which: (source: Source) => boolean): void {
    for (const source of this.delayed) if (which(source)) this.delayed.delete(source);
    this.outbox.cancel(which);
  }

  /** Drops what may no longer be said. Call it whenever the show, the account or the channel has changed. */
  review(): void {
    this.cancel((source) => !this.allows(source));
  }

  private allows({ onStream }: Source): boolean {
    const { show } = this.table;
    return this.canPost() && (onStream ? !isStopped(show) : !show.paused);
  }

  private post(lane: Lane, text: string, source: Source): void {
    // The table's results share lines, so they reply to nobody.
    if (this.allows(source)) this.outbox.post(lane, text, lane === 'table' ? undefined : source.line?.id, source);
  }
}

/** What each part of the chat game works with. */
export interface Chat {
  readonly table: OutletTable;
  readonly answers: Answers;
  status(): TwitchStatus;
  settings(): TwitchSettings;
  /** Waits out the stream delay, so that chat is told nothing before the stream shows it. */
  afterStreamDelay(work: () => void): void;
}
