import { type Audience, beatFor, EVERYONE, type Told } from '../../engine/audience.ts';
import type { Moment } from '../../engine/game.ts';
import type { Cue } from '../../wire/cue.ts';
import { EMPTY_STAGE, schedule } from './cues.ts';
import type { Reveal } from './live-table.ts';

const OWN_RESULT_MS = 3000;
/** A script can send entries faster than any stage shows them. Past this many, the oldest is revealed early. */
const MOST_WAITING = 100;

/** Keeps the one clock that every outlet follows. It never waits for an overlay. */
export class Director {
  private stage = EMPTY_STAGE;
  private readonly explained = new Set<string>();
  private readonly waiting: { at: number; reveal: Reveal }[] = [];
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly revealed: (reveal: Reveal) => void) {}

  /** Its slots count places in `told`: see `cueFor`. */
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
    if (this.waiting.length === 1 || this.waiting.length > MOST_WAITING) this.wakeIn(0);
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
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.revealDue(), delay);
  }

  private revealDue(): void {
    for (let next = this.waiting[0]; next; next = this.waiting[0]) {
      const left = next.at - performance.now();
      if (left > 0 && this.waiting.length <= MOST_WAITING) {
        this.wakeIn(left);
        return;
      }
      this.waiting.shift();
      this.revealed(next.reveal);
    }
  }
}

/** The cue for one audience, with its slots pointed at the beats that it gets. `own` is for whoever sent the command. */
export function cueFor(cue: Cue, told: readonly Told[], audience: Audience, own: boolean): Cue {
  const seen = told.flatMap((each, place) => (beatFor(each, audience) ? [place] : []));
  const soon = (time: number): number => (own ? Math.min(time, OWN_RESULT_MS) : time);
  const slots = cue.slots.filter(({ beat }) => seen.includes(beat));
  return {
    start: soon(cue.start),
    reveal: soon(cue.reveal),
    end: cue.end,
    slots: slots.map((slot) => ({
      ...slot,
      beat: seen.indexOf(slot.beat),
      start: soon(slot.start),
      reveal: soon(slot.reveal),
    })),
  };
}
