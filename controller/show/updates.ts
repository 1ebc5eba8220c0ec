import { dequal } from 'dequal';
import type { GmStatus } from '../../wire/gm-status.ts';
import { offStream } from '../../wire/held.ts';
import { CLOSE, type EntryMessage, type LiveMessage } from '../../wire/messages.ts';
import type { OverlayState } from '../../wire/overlays.ts';
import type { Campaigns } from '../campaigns/campaigns.ts';
import { entryAs } from '../campaigns/entries.ts';
import { logAs } from '../campaigns/log-as-read.ts';
import type { StoredEntry } from '../store/records/entry.ts';
import type { Holder } from '../table/keys.ts';
import type { Seats, Sender } from '../table/seats.ts';
import { type Cues, cuesOf } from './cues.ts';
import type { Hold } from './hold.ts';
import type { Scheduler } from './scheduler.ts';
import type { Screen, Screens } from './screens.ts';
import type { ShowState } from './show.ts';

const MOST_WITHOUT_KEY = 200;
const MOST_FOR_A_SEAT = 50;
const RECENT_ENTRIES = 50;

/** The parts of the live table that the screens are told about. */
interface Dependencies {
  campaigns: Campaigns;
  seats: Seats;
  showState: ShowState;
  scheduler: Scheduler;
  hold: Hold;
  screens: Screens;
  gmStatus(): GmStatus;
  build: string;
}

type Closing = [code: number, reason: string];

const sentBy = ({ caller, seat }: Sender, holder: Holder): boolean =>
  holder.role === 'seat' ? holder.seat === seat : holder.role === caller.role;

const isInGmStatus = (screen: Screen): boolean => screen.overlay !== undefined || screen.holder.role === 'seat';

/** Keeps the screens up to date: who may join, and what each is told when the table changes. */
export class Updates {
  private readonly screens: Screens;

  constructor(private readonly deps: Dependencies) {
    this.screens = deps.screens;
  }

  /** Sends the screen the whole table, or closes it with the reason why it may not join. */
  join(screen: Screen): boolean {
    const refusal = this.seatRefusal(screen.holder) ?? this.crowdRefusal(screen.holder);
    if (refusal) {
      screen.close(...refusal);
      return false;
    }
    this.screens.tell(this.wholeTable(screen.holder), [screen]);
    for (const stored of this.deps.hold.entries) this.screens.tell(this.heldEntry(stored, screen.holder), [screen]);
    this.screens.add(screen);
    this.screens.chooseSound(screen);
    if (isInGmStatus(screen)) this.tellGmStatus();
    return true;
  }

  leave(screen: Screen): void {
    if (!this.screens.all.includes(screen)) return;
    this.screens.remove(screen);
    this.screens.chooseSound();
    if (isInGmStatus(screen)) this.tellGmStatus();
  }

  overlayChanged(screen: Screen, overlay: OverlayState): void {
    if (!screen.overlay || dequal(overlay, screen.overlay)) return;
    screen.overlay = overlay;
    this.screens.chooseSound();
    this.tellGmStatus();
  }

  tellEntry(stored: StoredEntry, cues: Cues, sender: Sender): void {
    const { campaigns, seats } = this.deps;
    this.screens.tellEach((holder) => {
      const audience = seats.audienceOf(holder);
      return {
        type: 'entry',
        entry: entryAs(stored, audience),
        view: campaigns.live.view(audience),
        cue: cues(audience, sentBy(sender, holder)),
        desk: this.gmStatusFor(holder),
      };
    });
  }

  tellHeld(stored: StoredEntry): void {
    this.screens.tellEach((holder) => ({ ...this.heldEntry(stored, holder), desk: this.gmStatusFor(holder) }));
  }

  tellRelease(released: { seq: number; cues: Cues }[]): void {
    this.screens.tellEach((holder) => {
      const audience = this.deps.seats.audienceOf(holder);
      return { type: 'release', cues: released.map(({ seq, cues }) => ({ seq, cue: cues(audience, false) })) };
    });
    // The theme, the cast or a setting may have changed since the held views were sent.
    this.refresh();
  }

  /** Sends views that have changed with no entry, as by a setting. */
  refresh(whom: (holder: Holder) => boolean = () => true): void {
    const { hold, scheduler, seats } = this.deps;
    const wait = scheduler.wait();
    this.screens.tellEach((holder) =>
      whom(holder) ? { type: 'refresh', view: hold.view(seats.audienceOf(holder)), wait } : undefined,
    );
  }

  tellGmStatus(): void {
    const screens = this.screens.ofGm();
    if (screens.length > 0) this.screens.tell({ type: 'desk', desk: this.deps.gmStatus() }, screens);
  }

  /** `reassigned` holds the ids of the seats whose character has changed. */
  seatsChanged(reassigned: readonly string[]): void {
    this.closeRefusedSeats();
    this.refresh((holder) => holder.role === 'seat' && reassigned.includes(holder.seat));
    this.tellGmStatus();
  }

  campaignChanged(): void {
    this.closeRefusedSeats();
    this.screens.tellEach((holder) => this.wholeTable(holder));
    this.tellGmStatus();
  }

  private gmStatusFor(holder: Holder): GmStatus | undefined {
    return holder.role === 'gm' ? this.deps.gmStatus() : undefined;
  }

  /** A screen that joins during a hold gets the present view only with the last of the held entries. */
  private heldEntry(stored: StoredEntry, holder: Holder): EntryMessage {
    const { campaigns, hold, scheduler, seats } = this.deps;
    const audience = seats.audienceOf(holder);
    const view = stored.seq === campaigns.live.seq ? campaigns.live.view(audience) : hold.view(audience);
    const cue = cuesOf(scheduler.foresee(stored.told), stored.told)(audience, false);
    const entry = logAs(campaigns.live.log, audience)(stored);
    const isOffStream = audience.role === 'everyone' && campaigns.live.isTakenDown(stored.seq);
    return { type: 'entry', entry: isOffStream ? offStream(entry) : entry, view, cue: { ...cue, held: true } };
  }

  private wholeTable(holder: Holder): LiveMessage {
    const { campaigns, hold, seats, showState, build } = this.deps;
    const { log } = campaigns.live;
    const audience = seats.audienceOf(holder);
    const view = hold.view(audience);
    const { seq } = view;
    return {
      type: 'view',
      view,
      show: showState.value,
      desk: this.gmStatusFor(holder),
      recent: log.range(seq - RECENT_ENTRIES + 1, seq).map(logAs(log, audience)),
      build,
      now: Date.now(),
    };
  }

  private closeRefusedSeats(): void {
    for (const screen of this.screens.all) {
      const refusal = this.seatRefusal(screen.holder);
      if (!refusal) continue;
      this.screens.remove(screen);
      screen.close(...refusal);
    }
  }

  private seatRefusal(holder: Holder): Closing | undefined {
    const refusal = this.deps.seats.refusalOf(holder);
    return refusal && [refusal.status === 401 ? CLOSE.badKey : CLOSE.otherCampaign, refusal.message];
  }

  private crowdRefusal(holder: Holder): Closing | undefined {
    if (holder.role === 'seat' && this.screens.ofSeat(holder.seat).length >= MOST_FOR_A_SEAT) {
      return [CLOSE.tooMany, `A seat may have ${MOST_FOR_A_SEAT} pages open at once.`];
    }
    const keyless = this.screens.all.filter((screen) => screen.holder.role === 'nobody');
    if (holder.role !== 'nobody' || keyless.length < MOST_WITHOUT_KEY) return undefined;
    return [CLOSE.tooMany, `At most ${MOST_WITHOUT_KEY} may watch without a key.`];
  }
}
