import { dequal } from 'dequal';
import type { GameSession } from '../../../wire/recap.ts';
import { inTurn } from '../../in-turn.ts';
import type { LiveTable } from '../../table/live-table.ts';
import { recapOf } from './recap.ts';
import { airedIn, sessionsIn } from './sessions.ts';

interface Showing {
  session: GameSession;
  /** The last entry that the card may count, so that it gives away no roll that is still in the air. */
  revealed: number;
  /** The last entry that it does count. */
  counted?: number;
  ended: AbortController;
}

/** Puts a game session's end card on stream, and keeps its numbers true while it is there. */
export class EndCard {
  private showing: Showing | undefined;
  private readonly inTurn = inTurn();

  constructor(private readonly table: LiveTable) {
    table.on('reveal', ({ entry }) => this.follow(entry.seq));
    table.on('skip', ({ entry }) => this.follow(entry.seq));
    table.on('campaign', () => this.forget());
    table.on('show', (before) => before.endCard && !table.show.endCard && this.forget());
  }

  show(session: GameSession): Promise<void> {
    this.forget();
    this.showing = { session, revealed: this.table.campaign.seq, ended: new AbortController() };
    return this.remake(this.showing);
  }

  takeDown(): void {
    this.forget();
    this.table.changeShow({ endCard: null });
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
    const { table } = this;
    const { signal } = showing.ended;
    return this.inTurn(async () => {
      if (signal.aborted) return;
      const { log } = table.campaign;
      const sessions = sessionsIn(log);
      const session = sessions.find(
        ({ from, title }) => from === showing.session.from && title === showing.session.title,
      );
      // Its start has been undone.
      if (!session) return this.takeDown();
      const to = Math.min(session.to ?? Infinity, showing.revealed);
      if (to === showing.counted) return;
      try {
        const { card } = await recapOf(table.game, session, airedIn(log, { ...session, to }, signal));
        if (signal.aborted) return;
        showing.counted = to;
        if (!dequal(card, table.show.endCard)) table.changeShow({ endCard: card });
      } catch (thrown) {
        if (!signal.aborted) throw thrown;
      }
    });
  }
}
