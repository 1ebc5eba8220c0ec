import type { Show } from '../../wire/show.ts';
import type { ChatLine } from './chat-line.ts';
import type { Lane, Outbox, Source } from './outbox.ts';

/** Whether the overlay is showing the game. */
export const isOnStream = ({ paused, hidden }: Show): boolean => !paused && !hidden;

interface Surroundings {
  show(): Show;
  /** There is an account to post as, and a channel that it may post in. */
  canPost(): boolean;
  onceAired(work: () => void): void;
}

/** All that is said in chat passes here. What may not be said is dropped, and never comes late. */
export class Answers {
  readonly #delayed = new Set<Source>();
  readonly #outbox: Outbox;
  readonly #around: Surroundings;

  constructor(outbox: Outbox, around: Surroundings) {
    this.#outbox = outbox;
    this.#around = around;
  }

  /** As soon as Twitch's limits allow. */
  reply(lane: Lane, text: string, line: ChatLine): void {
    this.#post(lane, text, { line });
  }

  /** What the overlay shows now, once the stream delay has passed. */
  repeat(lane: Lane, text: string, about: Source = {}): void {
    const source: Source = { ...about, onStream: true };
    if (!this.#allows(source)) return;
    this.#delayed.add(source);
    this.#around.onceAired(() => this.#delayed.delete(source) && this.#post(lane, text, source));
  }

  /** Wherever they are waiting: in the stream delay, or for Twitch's limits. */
  cancel(which: (source: Source) => boolean): void {
    for (const source of this.#delayed) if (which(source)) this.#delayed.delete(source);
    this.#outbox.cancel(which);
  }

  /** For whenever the surroundings have changed. */
  review(): void {
    this.cancel((source) => !this.#allows(source));
  }

  #allows({ onStream }: Source): boolean {
    const show = this.#around.show();
    return this.#around.canPost() && (onStream ? isOnStream(show) : !show.paused);
  }

  #post(lane: Lane, text: string, source: Source): void {
    // The table's results share lines, so they reply to nobody.
    if (this.#allows(source)) this.#outbox.post(lane, text, lane === 'table' ? undefined : source.line?.id, source);
  }
}
