import type { Beat } from '../../engine/screen/beats.ts';
import { dotted } from '../../engine/text.ts';
import type { Entry } from '../../wire/messages.ts';
import { isStopped } from '../../wire/show.ts';
import type { TableEvents } from '../events.ts';
import { Problem } from '../problem.ts';
import type { ShowState } from './show.ts';
import type { Stage } from './stage.ts';

/** Says on each beat that it is a replay, so that no viewer takes it for a second roll. */
function asReplay(beat: Beat): Beat {
  if (beat.kind === 'roll') return { ...beat, label: `Replay: ${beat.label}` };
  if (beat.kind === 'card') return { ...beat, kicker: dotted('Replay', beat.kicker) };
  return beat.kind === 'banner' ? { ...beat, aside: dotted('Replay', beat.aside) } : beat;
}

/** Whether the entry takes back or corrects the one that was shown, or the one that that had amended. */
function outdates({ undoes, amends, corrected = [] }: Entry, shown: Entry): boolean {
  const changed = [undoes, amends, ...corrected.map(({ seq }) => seq)];
  return changed.some((seq) => seq === shown.seq || seq === (shown.amends ?? shown.seq));
}

/** Remembers the last entry that the stage showed, to play it again. */
export class Replay {
  private lastShown: Entry | undefined;

  constructor(
    private readonly showState: ShowState,
    private readonly stage: Stage,
    events: TableEvents,
  ) {
    events.on('reveal', ({ entry }) => {
      this.forgetIfOutdated(entry);
      if (entry.beats.some(({ kind }) => kind !== 'note')) this.lastShown = entry;
    });
    // What was taken back, or what someone may have paused the game for, must not come back by a button.
    events.on('entry', (entry) => this.forgetIfOutdated(entry));
    events.on('entry-gone', (seq) => seq === this.lastShown?.seq && this.forget());
    events.on('show', () => showState.value.paused && this.forget());
    events.on('campaign', () => this.forget());
  }

  play(): void {
    const { lastShown } = this;
    if (isStopped(this.showState.value))
      throw new Problem(409, 'stopped', 'Nothing is replayed in a pause, or while the overlay is hidden.');
    if (!lastShown) throw new Problem(409, 'nothing-to-replay', 'There is nothing to replay.');
    const told = lastShown.beats.map((beat) => ({ beat: asReplay(beat) }));
    this.stage.showUnlogged('replay', lastShown.seq, told);
  }

  private forgetIfOutdated(entry: Entry): void {
    if (this.lastShown && outdates(entry, this.lastShown)) this.forget();
  }

  private forget(): void {
    this.lastShown = undefined;
  }
}
