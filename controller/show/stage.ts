import { EVERYONE, type Told, tell } from '../../engine/play/audience.ts';
import type { TableState } from '../../engine/play/state.ts';
import type { TableView } from '../../wire/messages.ts';
import type { Campaigns } from '../campaigns/campaigns.ts';
import { entryAs } from '../campaigns/entries.ts';
import type { Reveal, TableEvents } from '../events.ts';
import { catchAndLog } from '../problem.ts';
import { MOST_TAKEN_DOWN } from '../store/records/campaign-show.ts';
import type { StoredEntry } from '../store/records/entry.ts';
import type { Sender } from '../table/seats.ts';
import { type Cues, cuesOf } from './cues.ts';
import type { Hold } from './hold.ts';
import type { Scheduler } from './scheduler.ts';
import type { Screens } from './screens.ts';
import type { ShowState } from './show.ts';
import type { Updates } from './updates.ts';

/** A hold that has been forgotten lets go by itself after this many entries. */
const MOST_HELD = 100;

interface Dependencies {
  campaigns: Campaigns;
  showState: ShowState;
  scheduler: Scheduler;
  hold: Hold;
  screens: Screens;
  updates: Updates;
  events: TableEvents;
}

interface Staged {
  told: readonly Told[];
  reveal: Reveal;
}

const staged = (stored: StoredEntry, before: TableView, after: TableView): Staged => ({
  told: stored.told,
  reveal: { entry: entryAs(stored, EVERYONE), before, after, fromChat: stored.sender?.chat === true },
});

/** Puts entries on the stage, and lets the GM hold, release and skip them. */
export class Stage {
  /** The entries that are held, each with what the outlets will be told of it. */
  private held: Staged[];

  constructor(private readonly deps: Dependencies) {
    const { campaigns, events, hold } = deps;
    // After a restart, the views between held entries are not known.
    const [before, present] = [hold.view(EVERYONE), campaigns.live.view(EVERYONE)];
    this.held = hold.entries.map((stored) => staged(stored, before, stored.seq === present.seq ? present : before));
    events.on('campaign', () => {
      this.held = [];
      hold.end();
    });
  }

  /** The last entry whose result may be told: none after it has been revealed, being in the air or held. */
  get revealedSeq(): number {
    const { hold, scheduler } = this.deps;
    return scheduler.firstInTheAir ? scheduler.firstInTheAir - 1 : hold.upTo;
  }

  /** Tells the screens of an entry that has just been stored. `before` is the table until then. */
  enter(stored: StoredEntry, before: { view: TableView; state: TableState }, sender: Sender): void {
    const { campaigns, events, hold, showState, updates } = this.deps;
    const next = staged(stored, before.view, campaigns.live.view(EVERYONE));
    const { entry } = next.reveal;
    if (stored.amendment && campaigns.live.isTakenDown(stored.amendment.seq)) this.noteTakenDown([stored.seq]);
    if (showState.value.hold === 'next' && entry.rolls.length > 0 && !stored.amendment)
      hold.start({ seq: before.view.seq, state: before.state });
    if (hold.after === undefined) updates.tellEntry(stored, this.schedule(next), sender);
    else {
      this.held.push(next);
      updates.tellHeld(stored);
    }
    events.emit('entry', entry);
    if (hold.after === undefined) return;
    // With the held roll taken back there is nothing to wait for, and the roll that replaces it is held.
    if (stored.undoes === hold.after + 1) {
      this.release();
      hold.arm();
    } else if (stored.seq - hold.after >= MOST_HELD) this.release();
  }

  holdNext(): void {
    if (!this.deps.showState.value.hold) this.deps.hold.arm();
  }

  /** Plays what is held, in order. With nothing held yet, it calls the hold off. */
  release(): void {
    const { events, hold, updates } = this.deps;
    const released = this.held.splice(0).map((each) => ({ seq: each.reveal.entry.seq, cues: this.schedule(each) }));
    hold.end();
    const [first, last] = [released[0], released.at(-1)];
    if (!first || !last) return;
    updates.tellRelease(released);
    events.emit('release', first.seq, last.seq);
  }

  /** Takes entries off the stream for good, so no release and no recap brings them back. They still count in the game. */
  takeDown(seqs: number[]): void {
    if (seqs.length === 0) return;
    const { campaigns, scheduler, screens } = this.deps;
    const { log, seq: last } = campaigns.live;
    // An amendment quotes its entry, and even one that has been undone may be redone.
    const amendments = log.range(Math.min(...seqs), last).filter(({ amendment }) => seqs.includes(amendment?.seq ?? 0));
    const all = [...new Set([...seqs, ...amendments.map(({ seq }) => seq)])];
    for (const seq of all) {
      screens.tell({ type: 'entry-gone', seq });
      scheduler.drop(seq);
    }
    this.noteTakenDown(all);
  }

  skip(): void {
    this.deps.screens.tell({ type: 'skip', by: this.deps.scheduler.skip() });
  }

  /** Shows beats that take their turn on the stage, and are no entry of the log. */
  showUnlogged(type: 'rehearsal' | 'replay', seq: number, told: readonly Told[]): void {
    const { campaigns, scheduler, screens } = this.deps;
    const entry = { seq, at: Date.now(), ...tell(told, EVERYONE) };
    const cue = cuesOf(scheduler.cue(told, campaigns.live.table.game.moments), told)(EVERYONE, false);
    screens.tell({ type, entry, cue });
  }

  private noteTakenDown(seqs: number[]): void {
    const { live } = this.deps.campaigns;
    const takenDown = [...new Set([...(live.record.show?.takenDown ?? []), ...seqs])].slice(-MOST_TAKEN_DOWN);
    catchAndLog(() => live.editShow({ takenDown }));
  }

  /** An entry that was taken down before its turn gets no time on the stage, and sets nothing off. */
  private schedule({ told, reveal }: Staged): Cues {
    const { campaigns, scheduler, showState } = this.deps;
    const { seq } = reveal.entry;
    const isTakenDown = campaigns.live.isTakenDown(seq);
    const cue = scheduler.enter(isTakenDown ? [] : told, campaigns.live.table.game.moments, reveal, showState.value);
    if (isTakenDown) scheduler.drop(seq);
    return cuesOf(cue, told);
  }
}
