import Timecode from 'smpte-timecode';
import { type FrameRate, isDropFrame } from '../../../wire/markers.ts';

/** Counts frames, and names them, at one frame rate. */
export class Frames {
  readonly isDropFrame: boolean;
  /** So many frames in so many seconds. */
  private readonly rate: [number, number];

  constructor(fps: FrameRate) {
    const named = Number.parseFloat(fps);
    this.rate = Number.isInteger(named) ? [named, 1] : [Math.round(named) * 1000, 1001];
    this.isDropFrame = isDropFrame(fps);
  }

  /** The nearest frame. */
  at(seconds: number): number {
    return Math.round((seconds * this.rate[0]) / this.rate[1]);
  }

  /** The frame whose timecode is that whole hour. */
  atHour(hour: number): number {
    return hour * Timecode({ hours: 1, minutes: 0, seconds: 0, frames: 0 }, this.rate, this.isDropFrame).frameCount;
  }

  /** A frame past the 24th hour has none, since timecode would start again from zero. */
  timecode(frame: number): string | undefined {
    return frame < this.atHour(24) ? Timecode(frame, this.rate, this.isDropFrame).toString() : undefined;
  }
}
