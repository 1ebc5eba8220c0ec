import type { Instruments } from '../../sound/instruments.ts';
import { hiss, hum, transposed } from '../../sound/synth.ts';

/** Plastic on a steel desk, a door that slams, a card reader, a failing light, and a tape that is wound on. */
export const INSTRUMENTS: Instruments = {
  clack(track, gain, pitch) {
    hiss(track, { pitch: [3300 * pitch], length: 0.03, gain, attack: 0.001 }, 3);
    hum(track, { pitch: [940 * pitch], length: 0.09, gain: gain * 0.22 });
  },
  blow(track, gain) {
    hum(track, { pitch: [95, 36], length: 0.45, gain: gain * 0.55 });
    hum(track, { pitch: [213, 205], length: 0.35, gain: gain * 0.1 }, 'square');
    hiss(track, { pitch: [2400, 500], length: 0.3, gain: gain * 0.3 });
  },
  /** The tape stretches, so every note sags. */
  note(track, pitch, length, gain) {
    hum(track, { pitch: [pitch, pitch * 0.95], length, gain: gain * 0.3 });
    hum(track, { pitch: [pitch * 2, pitch * 1.9], length: length / 2, gain: gain * 0.07 }, 'square');
  },
  drone(track, pitch, length, gain) {
    hum(track, { pitch, length, gain: gain * 0.085, attack: length / 6 }, 'square');
    hiss(track, { pitch: transposed(pitch, 8), length, gain: gain * 0.4, attack: length / 3 }, 14);
  },
  scratch(track, length, gain) {
    hum(track, { pitch: [500, 2800], length, gain: gain * 0.12, attack: 0.03 }, 'sawtooth');
    hiss(track, { pitch: [3000], length, gain: gain * 0.2, attack: 0.02 });
  },
  success(track) {
    hum(track, { pitch: [1047], length: 0.25, gain: 0.17 }, 'triangle');
    hum(track, { pitch: [1568], length: 0.5, gain: 0.17, delay: 0.1 }, 'triangle');
  },
  failure(track) {
    for (const delay of [0, 0.17]) hum(track, { pitch: [124], length: 0.45, gain: 0.14, delay }, 'square');
  },
};
