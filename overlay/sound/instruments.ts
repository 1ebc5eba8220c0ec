import type { Glide, Track } from './synth.ts';

/** What a look plays every sound on. Lengths are in seconds, and a gain of 1 is as loud as that instrument goes. */
export interface Instruments {
  /** A die hits the table. `pitch` is near 1, and lower for a die that is heavier than it should be. */
  clack(track: Track, gain: number, pitch: number): void;
  blow(track: Track, gain: number): void;
  note(track: Track, pitch: number, length: number, gain: number): void;
  /** It swells, and dies away. */
  drone(track: Track, pitch: Glide, length: number, gain: number): void;
  scratch(track: Track, length: number, gain: number): void;
  success(track: Track): void;
  failure(track: Track): void;
}
