import type { GmStatus } from '../../wire/gm-status.ts';
import { CLOSE, type Hello, type LiveMessage } from '../../wire/messages.ts';
import { entryAs, type Telling } from '../campaigns/entries.ts';
import type { Holder } from '../table/keys.ts';
import type { LiveTable } from '../table/live-table.ts';
import type { Sender } from '../table/outlet.ts';
import type { Cues } from './scheduler.ts';
import { type Screen, Screens } from './screens.ts';

const MOST_WITHOUT_KEY = 200;
const MOST_FOR_A_SEAT = 50;
const RECENT_ENTRIES = 50;

const sentBy = ({ caller, seat }: Sender, holder: Holder): boolean =>
  holder.role === 'seat' ? holder.seat === seat : holder.role === caller.role;

/** Who is watching, and what each is told. */
export class Room {
  readonly screens = new Screens();

  constructor(private readonly table: LiveTable) {}

  /** Gives the screen the present, or closes it with the reason. */
  join(screen: Screen): boolean {
    const refusal = this.seatRefusal(screen.holder) ?? this.crowdRefusal(screen.holder);
    if (refusal) {
      screen.close(...refusal);
      return false;
    }
    const present = this.present(screen.holder);
    this.screens.set([...this.screens.all, screen]);
    this.screens.tellOne(screen, present);
    this.screens.chooseSound(screen);
    if (screen.overlay || screen.holder.role === 'seat') this.tellGmStatus();
    return true;
  }

  update(screen: Screen, overlay: Hello['overlay']): void {
    if (!overlay || !screen.overlay || JSON.stringify(overlay) === JSON.stringify(screen.overlay)) return;
    screen.overlay = overlay;
    this.screens.chooseSound();
    this.tellGmStatus();
  }

  leave(screen: Screen): void {
    if (!this.screens.all.includes(screen)) return;
    this.drop(screen);
    this.screens.chooseSound();
    if (screen.overlay || screen.holder.role === 'seat') this.tellGmStatus();
  }

  tellEntry(telling: Telling, cues: Cues, sender: Sender): void {
    this.screens.tellEach((holder) => {
      const audience = this.table.audienceOf(holder);
      return {
        type: 'entry',
        entry: telling(audience),
        view: this.table.view(audience),
        cue: cues(audience, sentBy(sender, holder)),
        desk: this.deskFor(holder),
      };
    });
  }

  /** After a change of view with no entry. */
  refresh(whom: (holder: Holder) => boolean = () => true): void {
    const wait = this.table.scheduler.wait();
    this.screens.tellEach((holder) =>
      whom(holder) ? { type: 'refresh', view: this.table.view(this.table.audienceOf(holder)), wait } : undefined,
    );
  }

  tellGmStatus(): void {
    const screens = this.screens.ofGm();
    if (screens.length > 0) this.screens.tell({ type: 'desk', desk: this.table.gmStatus }, screens);
  }

  /** `repointed` are the seats that now play someone else. */
  seatsChanged(repointed: readonly string[]): void {
    this.closeRefused();
    this.refresh((holder) => holder.role === 'seat' && repointed.includes(holder.seat));
    this.tellGmStatus();
  }

  campaignChanged(): void {
    this.closeRefused();
    this.screens.tellEach((holder) => this.present(holder));
    this.tellGmStatus();
  }

  private deskFor(holder: Holder): GmStatus | undefined {
    return holder.role === 'gm' ? this.table.gmStatus : undefined;
  }

  private present(holder: Holder): LiveMessage {
    const { table } = this;
    const { log, seq } = table.campaign;
    const audience = table.audienceOf(holder);
    return {
      type: 'view',
      view: table.view(audience),
      show: table.show,
      desk: this.deskFor(holder),
      recent: log.range(seq - RECENT_ENTRIES + 1, seq).map((entry) => entryAs(entry, audience)),
      build: table.options.build,
      now: Date.now(),
    };
  }

  private drop(screen: Screen): void {
    this.screens.set(this.screens.all.filter((other) => other !== screen));
  }

  private closeRefused(): void {
    for (const screen of this.screens.all) {
      const refusal = this.seatRefusal(screen.holder);
      if (!refusal) continue;
      this.drop(screen);
      screen.close(...refusal);
    }
  }

  private seatRefusal(holder: Holder): [number, string] | undefined {
    const refusal = this.table.seats.refusalOf(holder);
    return refusal && [refusal.status === 401 ? CLOSE.badKey : CLOSE.otherCampaign, refusal.message];
  }

  private crowdRefusal(holder: Holder): [number, string] | undefined {
    if (holder.role === 'seat' && this.screens.ofSeat(holder.seat).length >= MOST_FOR_A_SEAT) {
      return [CLOSE.tooMany, `A seat may have ${MOST_FOR_A_SEAT} pages open at once.`];
    }
    const keyless = this.screens.all.filter((screen) => screen.holder.role === 'nobody');
    if (holder.role !== 'nobody' || keyless.length < MOST_WITHOUT_KEY) return undefined;
    return [CLOSE.tooMany, `At most ${MOST_WITHOUT_KEY} may watch without a key.`];
  }
}
