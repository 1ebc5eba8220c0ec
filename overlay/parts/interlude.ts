import type { Show } from '../../wire/show.ts';
import { layer } from '../draw/pane.ts';
import type { Manner } from '../draw/tile.ts';
import { END_CARD, type Recap, recapInWords } from '../end-card/end-card.ts';
import type { Block } from '../layout.ts';
import { section } from '../twin.ts';
import { Box } from './box.ts';
import { Countdown } from './countdown.ts';
import { breakNotice, NOTICE, type Notice, noticeInWords, PAUSE } from './notice.ts';

/** What stands on the stage between scenes: the pause, else a break, else the end card. */
export class Interlude {
  private readonly layer: HTMLElement;
  private readonly notice: Box<Notice>;
  private readonly endCard: Box<Recap>;
  private readonly clock = new Countdown();
  private readonly say = section('Notices');

  constructor(
    parent: HTMLElement,
    private readonly arrange: () => void,
  ) {
    this.layer = layer(parent);
    this.notice = new Box(this.layer, NOTICE);
    this.endCard = new Box(this.layer, END_CARD);
  }

  show({ paused, breakUntil, endCard }: Show, now: number, manner: Manner): void {
    const card = paused || breakUntil !== null ? null : endCard;
    if (card && !this.endCard.shown) this.endCard.show({ ...card, drawn: false }, manner);
    this.endCard.show(card && { ...card, drawn: true }, manner);
    this.clock.start(breakUntil === null ? 0 : breakUntil - now, (seconds) => {
      const notice = paused ? PAUSE : breakUntil !== null ? breakNotice(seconds) : null;
      this.notice.show(notice, manner);
      this.say(notice ? [noticeInWords(notice)] : card ? recapInWords(card) : []);
      if (seconds === 0) this.arrange();
    });
  }

  get showsEndCard(): boolean {
    return this.endCard.shown;
  }

  stepBack(back: boolean): void {
    this.layer.hidden = back;
  }

  block(): Block | undefined {
    return this.notice.block() ?? this.endCard.block();
  }
}
