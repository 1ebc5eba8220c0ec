import type { Instruments } from '../../sound/instruments.ts';
import { after, hiss, hum, struck, type Track, transposed } from '../../sound/synth.ts';

/** A piano's strings are stiff, so its partials run a little sharp. */
const PIANO = [1, 2.003, 3.01, 4.03];

function typeKey(track: Track, gain: number): void {
  hiss(track, { pitch: [3400], length: 0.03, gain: gain * 0.9, attack: 0.001 }, 3);
  hum(track, { pitch: [520, 260], length: 0.04, gain: gain * 0.25 });
}

/** Dice on a leather desk, a parlour piano, bowed strings, a pen and a typewriter. */
export const INSTRUMENTS: Instruments = {
  clack(track, gain, pitch) {
    hiss(track, { pitch: [1150 * pitch], length: 0.04, gain, attack: 0.001 }, 2);
    hum(track, { pitch: [240 * pitch, 150 * pitch], length: 0.09 / pitch, gain: gain * 0.42 });
  },
  /** A rubber stamp. */
  blow(track, gain) {
    hum(track, { pitch: [115, 58], length: 0.28, gain: gain * 0.65 });
    typeKey(track, gain * 0.6);
  },
  note: (track, pitch, length, gain) => struck(track, PIANO, pitch, length, gain * 0.3),
  drone(track, pitch, length, gain) {
    for (const ratio of [1, 1.008]) {
      hum(track, { pitch: transposed(pitch, ratio), length, gain: gain * 0.075, attack: length / 3 }, 'sawtooth');
    }
  },
  scratch: (track, length, gain) => hiss(track, { pitch: [3800, 2200], length, gain: gain * 0.4, attack: 0.05 }, 2),
  /** The carriage reaches its bell. */
  success(track) {
    for (const delay of [0, 0.07]) typeKey(after(track, delay), 0.5);
    struck(after(track, 0.14), [1, 2.76], 1760, 0.9, 0.12);
  },
  failure(track) {
    for (const pitch of [110, 116.5]) struck(track, PIANO, pitch, 0.9, 0.16);
  },
};
