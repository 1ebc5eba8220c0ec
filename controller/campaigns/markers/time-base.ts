import type { Timing } from '../../../wire/markers.ts';
import { lengthOf, type Recording, type Span } from './recordings.ts';

/** Turns the clock on the wall into a video's own time, and back. Both are in milliseconds. */
export class TimeBase {
  /** False when it counts from the start of the game session. */
  readonly isRecorded: boolean;
  /** Where the video ends, as far as is known. */
  readonly length: number;
  /** What happens from this time on is in a later file than the one that was picked. */
  readonly nextFileAt: number;
  private readonly runs: Span[];
  private readonly whole: Span;
  private readonly shift: number;

  /** `played` goes from the start of the game session to the last that happened in it. */
  constructor(played: Span, recordings: Recording[], { recording, offset }: Timing) {
    const one = typeof recording === 'number' ? recordings[recording - 1] : undefined;
    const files = recording === 'none' ? [] : one ? [one] : recordings;
    const runs = files.flatMap((file) => file.runs);
    const last = recordings.at(-1);
    // An OBS that went silent is taken to have recorded on.
    if (last?.cutOff && files.includes(last) && played.to > last.to) runs.push({ from: last.to, to: played.to });
    this.isRecorded = runs.length > 0;
    this.runs = this.isRecorded ? runs : [played];
    this.whole = { from: runs[0]?.from ?? played.from, to: runs.at(-1)?.to ?? played.to };
    this.shift = Math.round(offset * 1000);
    this.length = Math.max(0, lengthOf(this.runs) + this.shift);
    this.nextFileAt = (one && recordings[recordings.indexOf(one) + 1]?.from) ?? Infinity;
  }

  /** What happened while the recording was paused falls on the cut. Before its start and after its end, time runs on. */
  timeOf(at: number): number {
    const recorded = this.runs.reduce((sum, { from, to }) => sum + Math.max(0, Math.min(at, to) - from), 0);
    return this.shift + recorded + Math.min(0, at - this.whole.from) + Math.max(0, at - this.whole.to);
  }

  wallAt(time: number): number {
    let left = time - this.shift;
    for (const { from, to } of this.runs) {
      if (left < to - from) return from + left;
      left -= to - from;
    }
    return this.whole.to + left;
  }
}
