import type { TableView } from '../../wire/messages.ts';
import type { Show } from '../../wire/show.ts';
import type { Transition } from '../draw/animated-surface.ts';
import { layer } from '../draw/surface.ts';
import type { Surroundings } from '../stage/surroundings.ts';
import { section } from '../transcript.ts';
import { Box } from './box.ts';
import { Countdown } from './countdown.ts';
import { END_CARD, type EndCard, endCardInWords } from './end-card/end-card.ts';
import { breakNotice, NOTICE, type Notice, noticeInWords, PAUSE } from './notice.ts';

/** Shows the pause, a break or the end card in the stage's place. If several apply, the first of those wins. */
export class Interlude {
  private readonly layer: HTMLElement;
  private readonly notice: Box<Notice>;
  private readonly endCard: Box<EndCard>;
  private readonly clock = new Countdown();
  private readonly say = section('Notices');

  constructor(
    parent: HTMLElement,
    private readonly around: Surroundings,
  ) {
    this.layer = layer(parent);
    this.notice = new Box(this.layer, NOTICE);
    this.endCard = new Box(this.layer, END_CARD);
  }

  show({ paused, breakUntil, endCard }: Show, _view: TableView, now: number, transition: Transition): void {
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

  /** It takes the whole picture just now, so the nameplates and the other parts are hidden. */
  get covers(): boolean {
    return this.endCard.shown && !this.layer.hidden;
  }

  setStageBusy(busy: boolean): void {
    this.layer.hidden = busy;
  }

  arrange(): void {
    const block = this.notice.block() ?? this.endCard.block();
    const { scale } = this.around.cardSpace();
    block?.put({ x: (innerWidth - block.width * scale) / 2, y: (innerHeight - block.height * scale) / 2, scale });
  }
}
