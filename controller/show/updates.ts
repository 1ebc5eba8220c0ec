import { dequal } from 'dequal';
import type { Audience } from '../../engine/play/audience.ts';
import type { GmStatus } from '../../wire/gm-status.ts';
import { CLOSE, type Entry, type LiveMessage, type TableView } from '../../wire/messages.ts';
import type { OverlayState } from '../../wire/overlays.ts';
import type { Show } from '../../wire/show.ts';
import { entryAs } from '../campaigns/entries.ts';
import type { Problem } from '../problem.ts';
import type { StoredEntry } from '../store/records/log.ts';
import type { Holder } from '../table/keys.ts';
import type { Sender } from '../table/outlet.ts';
import type { Cues } from './cues.ts';
import type { Screen, Screens } from './screens.ts';

const MOST_WITHOUT_KEY = 200;
const MOST_FOR_A_SEAT = 50;
const RECENT_ENTRIES = 50;

/** What the updates need to know of the live table. */
export interface UpdateSource {
  view(audience: Audience): TableView;
  /** The last entries of the log, oldest first. */
  recent(audience: Audience, count: number): Entry[];
  show(): Show;
  gmStatus(): GmStatus;
  audienceOf(holder: Holder): Audience;
  /** Why this holder's seat cannot be played just now, if it cannot. */
  seatRefusal(holder: Holder): Problem | undefined;
  /** The milliseconds until every entry so far has been revealed. */
  wait(): number;
  build: string;
}

type Closing = [code: number, reason: string];

const sentBy = ({ caller, seat }: Sender, holder: Holder): boolean =>
  holder.role === 'seat' ? holder.seat === seat : holder.role === caller.role;

const isInGmStatus = (screen: Screen): boolean => screen.overlay !== undefined || screen.holder.role === 'seat';

/** Keeps the screens up to date: who may join, and what each is told when the table changes. */
export class Updates {
  constructor(
    private readonly screens: Screens,
    private readonly source: UpdateSource,
  ) {}

  /** Sends the screen the whole table, or closes it with the reason why it may not join. */
  join(screen: Screen): boolean {
    const refusal = this.seatRefusal(screen.holder) ?? this.crowdRefusal(screen.holder);
    if (refusal) {
      screen.close(...refusal);
      return false;
    }
    this.screens.tell(this.wholeTable(screen.holder), [screen]);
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
    this.screens.tellEach((holder) => {
      const audience = this.source.audienceOf(holder);
      return {
        type: 'entry',
        entry: entryAs(stored, audience),
        view: this.source.view(audience),
        cue: cues(audience, sentBy(sender, holder)),
        desk: this.gmStatusFor(holder),
      };
    });
  }

  /** Sends views that have changed with no entry, as by a setting. */
  refresh(whom: (holder: Holder) => boolean = () => true): void {
    const { source } = this;
    const wait = source.wait();
    this.screens.tellEach((holder) =>
      whom(holder) ? { type: 'refresh', view: source.view(source.audienceOf(holder)), wait } : undefined,
    );
  }

  tellGmStatus(): void {
    const screens = this.screens.ofGm();
    if (screens.length > 0) this.screens.tell({ type: 'desk', desk: this.source.gmStatus() }, screens);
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
    return holder.role === 'gm' ? this.source.gmStatus() : undefined;
  }

  private wholeTable(holder: Holder): LiveMessage {
    const { source } = this;
    const audience = source.audienceOf(holder);
    return {
      type: 'view',
      view: source.view(audience),
      show: source.show(),
      desk: this.gmStatusFor(holder),
      recent: source.recent(audience, RECENT_ENTRIES),
      build: source.build,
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
    const refusal = this.source.seatRefusal(holder);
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
