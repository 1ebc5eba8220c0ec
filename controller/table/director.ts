import { type Audience, beatFor, EVERYONE, type Told } from '../../engine/audience.ts';
import type { Moment } from '../../engine/game.ts';
import type { Cue, Slot } from '../../wire/cue.ts';
import type { Show } from '../../wire/show.ts';
import { EMPTY_STAGE, schedule } from './cues.ts';
import { seesAsStream } from './entries.ts';
import type { Reveal } from './live-table.ts';
import type { Table } from './table.ts';

const OWN_RESULT_MS = 3000;
/** A script can send entries faster than any stage shows them. Past this many, the oldest is revealed early. */
const MOST_WAITING = 100;

/** Keeps the one clock that every outlet follows. It never waits for an overlay. */
export class Director {
  private stage = EMPTY_STAGE;
  private readonly explained = new Set<string>();
  private readonly waiting: { at: number; reveal: Reveal }[] = [];
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly table: Table) {}

  showChanged(_before: Show): void {}

  /** Its slots count places in `told`: see `cuesOf`. */
  cue(told: readonly Told[], moments: Record<string, Moment>): Cue {
    const beats = told.map((each) => beatFor(each, EVERYONE));
    const { stage, cue } = schedule(this.stage, beats, performance.now());
    this.stage = stage;
    if (beats.some((beat) => beat?.moment === 'session-start')) this.explained.clear();
    for (const slot of cue.slots) {
      const moment = beats[slot.beat]?.moment;
      if (moment === undefined || this.explained.has(moment)) continue;
      this.explained.add(moment);
      slot.explains = moments[moment]?.explains;
    }
    return cue;
  }

  /** Until every entry so far has been revealed. */
  wait(): number {
    return Math.max(0, Math.round(this.stage.last.reveal - performance.now()));
  }

  /** In order, and never within the command itself. */
  atReveal(cue: Cue, reveal: Reveal): void {
    this.waiting.push({ at: performance.now() + cue.reveal, reveal });
    if (this.waiting.length === 1) this.wakeIn(cue.reveal);
    if (this.waiting.length > MOST_WAITING) setImmediate(() => this.revealDue());
  }

  /** For another campaign, or the end: what has not been revealed never is. */
  clear(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.waiting.length = 0;
    this.explained.clear();
    this.stage = EMPTY_STAGE;
  }

  private wakeIn(delay: number): void {
    // One that is set already is due no later, since entries are revealed in order.
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.revealDue();
    }, delay);
  }

  private revealDue(): void {
    for (let next = this.waiting[0]; next; next = this.waiting[0]) {
      const left = next.at - performance.now();
      if (left > 0 && this.waiting.length <= MOST_WAITING) {
        this.wakeIn(left);
        return;
      }
      this.waiting.shift();
      this.table.emit('reveal', next.reveal);
    }
  }
}

/** With its slots pointed at the beats that this audience gets. */
function cueFor(cue: Cue, told: readonly Told[], audience: Audience): Cue {
  if (told.every((each) => beatFor(each, audience))) return cue;
  const { start, reveal, end, slots } = cue;
  const seen = told.flatMap((each, place) => (beatFor(each, audience) ? [place] : []));
  const shown = slots.filter(({ beat }) => seen.includes(beat));
  return { start, reveal, end, slots: shown.map((slot) => ({ ...slot, beat: seen.indexOf(slot.beat) })) };
}

const soon = <T extends Slot | Cue>(times: T): T => ({
  ...times,
  start: Math.min(times.start, OWN_RESULT_MS),
  reveal: Math.min(times.reveal, OWN_RESULT_MS),
});

/** `own` is for whoever sent the command. */
export type Cues = (audience: Audience, own: boolean) => Cue;

export function cuesOf(cue: Cue, told: readonly Told[]): Cues {
  const open = cueFor(cue, told, EVERYONE);
  return (audience, own) => {
    const theirs = seesAsStream(told, audience) ? open : cueFor(cue, told, audience);
    return own ? { ...soon(theirs), slots: theirs.slots.map(soon) } : theirs;
  };
}
