import { dequal } from 'dequal';
import pLimit from 'p-limit';
import type { GameSession } from '../../wire/recap.ts';
import type { Campaigns } from '../campaigns/campaigns.ts';
import { recapOf } from '../campaigns/recap/recap.ts';
import { sessionsIn } from '../campaigns/recap/sessions.ts';
import type { TableEvents } from '../events.ts';
import type { ShowState } from './show.ts';
import type { Stage } from './stage.ts';

interface Showing {
  session: GameSession;
  /** The last entry that the card may count, so that it gives away no roll that is still in the air, or held. */
  revealed: number;
  /** The last entry that it does count, and the amendments, which may come after the game session has ended. */
  counted?: number[];
  ended: AbortController;
}

/** Puts a game session's end card on stream, and keeps its numbers true while it is there. */
export class EndCard {
  private showing: Showing | undefined;
  private readonly oneAtATime = pLimit(1);

  constructor(
    private readonly campaigns: Campaigns,
    private readonly showState: ShowState,
    private readonly stage: Stage,
    events: TableEvents,
  ) {
    events.on('reveal', ({ entry }) => this.follow(entry.seq));
    events.on('skip', ({ entry }) => this.follow(entry.seq));
    events.on('campaign', () => this.takeDown());
    events.on('entry', ({ beats }) => beats.some(({ moment }) => moment === 'session-start') && this.takeDown());
  }

  show(session: GameSession): Promise<void> {
    this.forget();
    this.showing = { session, revealed: this.stage.revealedSeq, ended: new AbortController() };
    return this.remake(this.showing);
  }

  takeDown(): void {
    this.forget();
    if (this.showState.value.endCard) this.showState.change({ endCard: null });
  }

  /** Calls off a card that is still being made. */
  private forget(): void {
    this.showing?.ended.abort();
    this.showing = undefined;
  }

  private async follow(seq: number): Promise<void> {
    if (!this.showing) return;
    this.showing.revealed = Math.max(this.showing.revealed, seq);
    await this.remake(this.showing);
  }

  private remake(showing: Showing): Promise<void> {
    const { campaigns, showState } = this;
    const { signal } = showing.ended;
    return this.oneAtATime(async () => {
      if (signal.aborted) return;
      const sessions = sessionsIn(campaigns.live.log);
      const session = sessions.find(
        ({ from, title }) => from === showing.session.from && title === showing.session.title,
      );
      // The game session is gone if its start has been undone.
      if (!session) return this.takeDown();
      const { revealed } = showing;
      const amendments = campaigns.live.log.withMoment('amendment', session.from).filter(({ seq }) => seq <= revealed);
      const counted = [Math.min(session.to ?? Infinity, revealed), ...amendments.map(({ seq }) => seq)];
      if (dequal(counted, showing.counted)) return;
      try {
        const { card } = await recapOf(campaigns.live, session, revealed, signal);
        if (signal.aborted) return;
        showing.counted = counted;
        if (!dequal(card, showState.value.endCard)) showState.change({ endCard: card });
      } catch (thrown) {
        if (!signal.aborted) throw thrown;
      }
    });
  }
}
