import type { Instruments } from '../../sound/instruments.ts';
import { hiss, hum, struck, transposed } from '../../sound/synth.ts';

const BELL = [1, 2, 2.4, 3.01, 4.2];

/** Bone on oak, a church bell, an organ, and a nail through plaster. */
export const INSTRUMENTS: Instruments = {
  clack(track, gain, pitch) {
    hiss(track, { pitch: [2300 * pitch], length: 0.05, gain: gain * 1.3, attack: 0.001 }, 4);
    hum(track, { pitch: [330 * pitch, 190 * pitch], length: 0.06 / pitch, gain: gain * 0.36 });
  },
  blow(track, gain) {
    hum(track, { pitch: [150, 42], length: 0.4, gain: gain * 0.65 });
    hiss(track, { pitch: [900, 180], length: 0.16, gain: gain * 0.45 });
  },
  note: (track, pitch, length, gain) => struck(track, BELL, pitch, length, gain * 0.3),
  drone(track, pitch, length, gain) {
    hum(track, { pitch, length, gain: gain * 0.15, attack: length / 4 }, 'triangle');
    hum(track, { pitch: transposed(pitch, 3.01), length, gain: gain * 0.06, attack: length / 4 }, 'triangle');
  },
  scratch: (track, length, gain) => hiss(track, { pitch: [1500, 4600], length, gain: gain * 0.6, attack: 0.03 }, 6),
  success: (track) => struck(track, BELL, 587, 1, 0.12),
  failure: (track) => hum(track, { pitch: [147, 98], length: 0.6, gain: 0.3 }, 'triangle'),
};
