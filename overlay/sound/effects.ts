import type { Effect } from '../../engine/screen/beats.ts';
import { randomBetween } from '../draw/random.ts';
import type { Instruments } from './instruments.ts';
import { after, hiss, hum, type Track } from './synth.ts';

/** One beat of a heart. Its overtone carries it through a phone's speaker. */
export function heartbeat(track: Track, gain: number): void {
  for (const [delay, share] of [
    [0, 1],
    [0.23, 0.7],
  ] as const) {
    hum(track, { pitch: [78, 44], length: 0.3, gain: gain * share, attack: 0.012, delay });
    hum(track, { pitch: [190, 110], length: 0.13, gain: gain * share * 0.35, attack: 0.008, delay }, 'triangle');
  }
}

function melody(
  track: Track,
  { note }: Instruments,
  pitches: number[],
  pace: number,
  length: number,
  gain: number,
): void {
  for (const [place, pitch] of pitches.entries()) note(after(track, place * pace), pitch, length, gain);
}

/** The score of each effect, for any look's instruments. */
export const EFFECTS: Record<Effect, (track: Track, play: Instruments) => void> = {
  /** A whisper over two notes that will not agree. */
  tempt(track, { drone }) {
    for (const pitch of [220, 311]) drone(track, [pitch], 2.4, 0.7);
    hiss(track, { pitch: [5200, 2400], length: 1.6, gain: 0.1, attack: 0.5 }, 3);
  },
  /** The tally is scratched, and a low note marks it. */
  doom(track, { scratch, note }) {
    for (const delay of [0, 0.08, 0.17]) scratch(after(track, delay), 0.26, 0.8);
    note(after(track, 0.2), 147, 2.2, 0.9);
  },
  /** Three knocks, and a groan. */
  omen(track, { blow, drone }) {
    for (const delay of [0, 0.24, 0.48]) blow(after(track, delay), 0.65);
    drone(track, [55, 46], 2.6, 0.9);
    hiss(track, { pitch: [260, 640], length: 1.6, gain: 0.8, attack: 0.6, delay: 0.4 }, 26);
  },
  wound(track, { scratch, blow }) {
    scratch(track, 0.2, 0.8);
    blow(after(track, 0.05), 0.9);
  },
  relief: (track, play) => melody(track, play, [392, 494, 587], 0.12, 1.3, 0.4),
  /** Two heartbeats, and the world going away. */
  fall(track, { drone }) {
    heartbeat(track, 0.5);
    heartbeat(after(track, 0.9), 0.28);
    drone(track, [440, 110], 2, 0.6);
  },
  death(track, { blow, note, drone }) {
    blow(track, 0.7);
    for (const delay of [0, 1.7, 3.4]) note(after(track, delay), 165, 2.6, 0.9 - delay * 0.12);
    drone(after(track, 0.4), [82, 78], 4, 0.5);
  },
  /** It strikes, and a cluster of notes rises behind it. */
  entrance(track, { blow, drone, note }) {
    for (const delay of [0, 0.5]) blow(after(track, delay), 0.85);
    for (const pitch of [65, 92]) drone(track, [pitch, pitch * 1.12], 3.6, 0.8);
    for (const pitch of [740, 784]) note(after(track, 0.5), pitch, 1.6, 0.3);
  },
  /** A splash, and drips. */
  ink(track, { drone }) {
    hiss(track, { pitch: [1800, 260], length: 0.7, gain: 0.7, attack: 0.02 }, 2);
    for (const delay of [0.35, 0.6, 1, 1.55, 2.2]) {
      const pitch = randomBetween(280, 520);
      hum(track, { pitch: [pitch, pitch * 2.6], length: 0.14, gain: 0.26, delay });
    }
    drone(track, [98, 69], 2.8, 0.9);
  },
  /** The signal drops out in bursts. */
  static(track, { drone }) {
    for (const [delay, length] of [
      [0, 0.5],
      [0.18, 0.2],
      [0.42, 0.9],
      [0.9, 0.25],
      [1.1, 1.5],
    ] as const) {
      hiss(track, { pitch: [randomBetween(1400, 3000)], length, gain: 0.3, delay });
    }
    drone(track, [120, 60], 2.4, 0.7);
  },
  /** A blade, a crack, and ringing ears. */
  maim(track, { scratch, blow, clack }) {
    scratch(track, 0.35, 0.9);
    blow(after(track, 0.16), 0.9);
    for (const delay of [0.2, 0.24, 0.31]) clack(after(track, delay), 0.6, 0.6);
    hum(track, { pitch: [2900], length: 2.2, gain: 0.03, attack: 0.3, delay: 0.3 });
  },
  /** A howl over a low note. */
  'red-moon'(track, { note, drone }) {
    note(track, 110, 2.6, 0.9);
    drone(track, [73], 3.2, 0.7);
    hum(track, { pitch: [330, 700], length: 1.5, gain: 0.1, attack: 0.7, delay: 0.3 });
    hum(track, { pitch: [480, 340], length: 2.2, gain: 0.1, attack: 0.3, delay: 0.85 });
  },
  dawn(track, play) {
    play.drone(track, [196], 3.2, 0.6);
    melody(track, play, [294, 392, 494, 587, 784], 0.24, 1.5, 0.36);
  },
};
