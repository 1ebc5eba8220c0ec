import { EVERYONE, type Told, tell } from '../../engine/play/audience.ts';
import type { TableState } from '../../engine/play/state.ts';
import type { Beat } from '../../engine/screen/beats.ts';
import { dotted } from '../../engine/text.ts';
import type { Entry, TableView } from '../../wire/messages.ts';
import { isStopped } from '../../wire/show.ts';
import type { Campaigns } from '../campaigns/campaigns.ts';
import { entryAs } from '../campaigns/entries.ts';
import type { Reveal, TableEvents } from '../events.ts';
import { Problem } from '../problem.ts';
import type { StoredEntry } from '../store/records/entry.ts';
import type { Sender } from '../table/seats.ts';
import { cuesOf } from './cues.ts';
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

/** Says on each beat that it is a replay, so that no viewer takes it for a second roll. */
function asReplay(beat: Beat): Beat {
  if (beat.kind === 'roll') return { ...beat, label: dotted('Replay', beat.label) };
  if (beat.kind === 'card') return { ...beat, kicker: dotted('Replay', beat.kicker) };
  return beat.kind === 'banner' ? { ...beat, aside: dotted('Replay', beat.aside) } : beat;
}

/** Puts entries on the stage, and lets the GM hold, release, skip and replay them. */
export class Stage {
  /** What the outlets will be told of each held entry, by its `seq`. */
  private readonly held = new Map<number, Reveal>();
  private lastShown: Entry | undefined;

  constructor(private readonly deps: Dependencies) {
    const { events, hold, showState } = deps;
    events.on('reveal', ({ entry }) => {
      if (entry.beats.some(({ kind }) => kind !== 'note')) this.lastShown = entry;
    });
    // What was taken back, or what someone may have paused the game for, must not come back by a button.
    events.on('entry-gone', (seq) => seq === this.lastShown?.seq && this.forgetLastShown());
    events.on('show', () => showState.value.paused && this.forgetLastShown());
    events.on('campaign', () => {
      this.forgetLastShown();
      this.held.clear();
      hold.end();
    });
  }

  /** The last entry whose result may be told: none after it has been revealed, being in the air or held. */
  get revealedSeq(): number {
    const { campaigns, hold, scheduler } = this.deps;
    return scheduler.firstInTheAir ? scheduler.firstInTheAir - 1 : (hold.after ?? campaigns.live.seq);
  }

  /** Tells the screens of an entry that has just been stored. `before` is the table until then. */
  enter(stored: StoredEntry, before: { view: TableView; state: TableState }, sender: Sender): void {
    const { campaigns, events, hold, scheduler, showState, updates } = this.deps;
    const entry = entryAs(stored, EVERYONE);
    const after = campaigns.live.view(EVERYONE);
    const reveal = { entry, before: before.view, after, fromChat: sender.caller.chat === true };
    const { hold: holding, paused } = showState.value;
    if (holding === 'next' && !paused && entry.rolls.length > 0)
      hold.start({ seq: before.view.seq, state: before.state });
    if (hold.after === undefined) {
      const cue = scheduler.enter(stored.told, campaigns.live.table.game.moments, reveal, showState.value);
      updates.tellEntry(stored, cuesOf(cue, stored.told), sender);
    } else {
      this.held.set(stored.seq, reveal);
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
    const { campaigns, hold, scheduler, showState, updates } = this.deps;
    const { entries } = hold;
    const [before, present] = [hold.view(EVERYONE), campaigns.live.view(EVERYONE)];
    const released = entries.map((stored) => {
      // After a restart, the views between held entries are not known.
      const after = stored.seq === present.seq ? present : before;
      const entry = entryAs(stored, EVERYONE);
      const reveal = this.held.get(stored.seq) ?? { entry, before, after, fromChat: stored.sender?.chat === true };
      const cue = scheduler.enter(stored.told, campaigns.live.table.game.moments, reveal, showState.value);
      return { seq: stored.seq, cues: cuesOf(cue, stored.told) };
    });
    this.held.clear();
    hold.end();
    if (released.length > 0) updates.tellRelease(released);
  }

  skip(): void {
    this.deps.screens.tell({ type: 'skip', by: this.deps.scheduler.skip() });
  }

  replay(): void {
    const { lastShown } = this;
    if (isStopped(this.deps.showState.value))
      throw new Problem(409, 'stopped', 'Nothing is replayed in a pause, or while the overlay is hidden.');
    if (!lastShown) throw new Problem(409, 'nothing-to-replay', 'There is nothing to replay.');
    const told = lastShown.beats.map((beat) => ({ beat: asReplay(beat) }));
    this.showUnlogged('replay', lastShown.seq, told);
  }

  /** Shows beats that take their turn on the stage, and are no entry of the log. */
  showUnlogged(type: 'rehearsal' | 'replay', seq: number, told: readonly Told[]): void {
    const { campaigns, scheduler, screens } = this.deps;
    const entry = { seq, at: Date.now(), ...tell(told, EVERYONE) };
    const cue = cuesOf(scheduler.cue(told, campaigns.live.table.game.moments), told)(EVERYONE, false);
    screens.tell({ type, entry, cue });
  }

  private forgetLastShown(): void {
    this.lastShown = undefined;
  }
}
