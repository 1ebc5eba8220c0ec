import { z } from 'zod';
import { clean } from '../../engine/text.ts';
import { type FullScreen, WORDING_LIMITS, type Wording } from '../../wire/full-screen.ts';
import type { GameSession } from '../../wire/recap.ts';
import type { Campaigns } from '../campaigns/campaigns.ts';
import { recapOf } from '../campaigns/recap/recap.ts';
import { publicEntriesIn, sessionsIn } from '../campaigns/recap/sessions.ts';
import type { TableEvents } from '../events.ts';
import { catchAndLog } from '../problem.ts';
import { type Saved, saved } from '../store/records/saved.ts';
import type { Database } from '../store/sqlite/database.ts';
import type { ShowState } from './show.ts';
import type { Stage } from './stage.ts';

const line = (most: number) => z.string().overwrite(clean).max(most);

/** `PATCH /api/full-screen`. Null goes back to Doomcast's own words. */
export const wordingPatch = z
  .strictObject({
    episode: line(WORDING_LIMITS.episode).nullable(),
    lastTime: line(WORDING_LIMITS.lastTime).nullable(),
    lines: z
      .array(line(WORDING_LIMITS.line))
      .overwrite((lines) => lines.filter(Boolean))
      .max(WORDING_LIMITS.lines),
  })
  .partial();

const fullScreen = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('starting'), episode: z.string(), lastTime: z.string(), startsAt: z.number().nullable() }),
  z.object({ kind: z.literal('credits'), credit: z.string(), lines: z.array(z.string()) }),
]);

/** By the campaign's id. `after` is the game session that was the last when the GM wrote them. */
const ownWords = z.record(z.string(), wordingPatch.extend({ after: z.number().nullable() }));
type OwnWords = z.infer<typeof ownWords>;

interface Parts {
  database: Database;
  campaigns: Campaigns;
  showState: ShowState;
  stage: Stage;
  events: TableEvents;
}

/** Puts "starting soon" and the credits on stream, and keeps them and the GM's words for them over a restart. */
export class FullScreens {
  private readonly shown: Saved<FullScreen | null>;
  private readonly own: Saved<OwnWords>;

  constructor(private readonly parts: Parts) {
    const { database, showState, events } = parts;
    this.shown = saved(database, 'full-screen', fullScreen.nullable(), null);
    this.own = saved(database, 'full-screen-words', ownWords, {});
    if (this.shown.get()) showState.change({ fullScreen: this.shown.get() });
    events.on('campaign', () => this.takeDown());
    events.on('entry', ({ beats }) => beats.some(({ moment }) => moment === 'session-start') && this.takeDown());
  }

  /** The GM's own words, and Doomcast's where they have written none. */
  async wording(signal: AbortSignal): Promise<Wording> {
    const { log } = this.parts.campaigns.live;
    const { episode, lastTime, lines = [] } = this.ownWords();
    return {
      episode: episode ?? `Episode ${log.withMoment('session-end').length + 1}`,
      lastTime: lastTime ?? (await this.lastTime(signal)),
      lines,
    };
  }

  /** A screen that is up takes the new words at once. */
  async reword(change: z.infer<typeof wordingPatch>, signal: AbortSignal): Promise<Wording> {
    const words = { ...this.ownWords(), ...change, after: this.lastSession()?.from ?? null };
    this.own.set({ ...this.own.get(), [this.parts.campaigns.live.record.uid]: words });
    const { episode, lastTime, lines } = await this.wording(signal);
    const up = this.parts.showState.value.fullScreen;
    if (up) this.put(up.kind === 'starting' ? { ...up, episode, lastTime } : { ...up, lines });
    return { episode, lastTime, lines };
  }

  async showStarting(startsAt: number | null, signal: AbortSignal): Promise<void> {
    const { episode, lastTime } = await this.wording(signal);
    this.put({ kind: 'starting', episode, lastTime, startsAt });
  }

  showCredits(): void {
    const { credit } = this.parts.campaigns.live.table.game;
    this.put({ kind: 'credits', credit, lines: this.ownWords().lines ?? [] });
  }

  takeDown(): void {
    if (this.parts.showState.value.fullScreen) this.put(null);
  }

  private put(screen: FullScreen | null): void {
    this.parts.showState.change({ fullScreen: screen });
    // A screen must come down on a full disk too.
    catchAndLog(() => this.shown.set(screen));
  }

  /** The episode and the story are for one evening, and lapse when another game session has been played. */
  private ownWords(): z.infer<typeof wordingPatch> {
    const words = this.own.get()[this.parts.campaigns.live.record.uid];
    return words?.after === (this.lastSession()?.from ?? null) ? words : { lines: words?.lines };
  }

  private lastSession(): GameSession | undefined {
    return sessionsIn(this.parts.campaigns.live.log)
      .filter(({ to }) => to !== null)
      .at(-1);
  }

  private async lastTime(signal: AbortSignal): Promise<string> {
    const { log, table } = this.parts.campaigns.live;
    const session = this.lastSession();
    if (!session) return '';
    const to = Math.min(session.to ?? 0, this.parts.stage.revealedSeq);
    return (await recapOf(table.game, session, publicEntriesIn(log, { ...session, to }, signal))).summary;
  }
}
