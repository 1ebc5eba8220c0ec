import type { Show } from '../../wire/show.ts';
import type { Transition } from '../draw/animated-surface.ts';
import { layer } from '../draw/surface.ts';
import type { Block } from '../layout.ts';
import { section } from '../transcript.ts';
import { Box } from './box.ts';
import { Countdown } from './countdown.ts';
import { END_CARD, type EndCard, endCardInWords } from './end-card/end-card.ts';
import { breakNotice, NOTICE, type Notice, noticeInWords, PAUSE } from './notice.ts';

/** Shows the pause, a break or the end card in the stage's place. If several apply, the first of those wins. */
export class Interlude {
  readonly layer: HTMLElement;
  private readonly notice: Box<Notice>;
  private readonly endCard: Box<EndCard>;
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

  show({ paused, breakUntil, endCard }: Show, now: number, transition: Transition): void {
    const card = paused || breakUntil !== null ? null : endCard;
    if (card && !this.endCard.shown) this.endCard.show({ ...card, drawn: false }, transition);
    this.endCard.show(card && { ...card, drawn: true }, transition);
    this.clock.start(breakUntil === null ? 0 : breakUntil - now, (seconds) => {
      const notice = paused ? PAUSE : breakUntil !== null ? breakNotice(seconds) : null;
      this.notice.show(notice, transition);
      this.say(notice ? [noticeInWords(notice)] : card ? endCardInWords(card) : []);
      if (seconds === 0) this.arrange();
    });
  }

  get showsEndCard(): boolean {
    return this.endCard.shown;
  }

  block(): Block | undefined {
    return this.notice.block() ?? this.endCard.block();
  }
}
