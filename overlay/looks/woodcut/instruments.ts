import type { Instruments } from '../../sound/instruments.ts';
import { after, hiss, hum, plucked, transposed } from '../../sound/synth.ts';

/** Wood on wood, a frame drum, a lute, a hurdy-gurdy and a gouge. */
export const INSTRUMENTS: Instruments = {
  clack(track, gain, pitch) {
    hiss(track, { pitch: [1600 * pitch], length: 0.025, gain: gain * 0.8, attack: 0.001 }, 3);
    hum(track, { pitch: [640 * pitch, 590 * pitch], length: 0.07, gain: gain * 0.45, attack: 0.001 });
  },
  blow(track, gain) {
    hum(track, { pitch: [98, 66], length: 0.7, gain: gain * 0.5 });
    hum(track, { pitch: [156, 105], length: 0.35, gain: gain * 0.25 });
    hiss(track, { pitch: [600], length: 0.06, gain: gain * 0.5 });
  },
  note(track, pitch, length, gain) {
    plucked(track, pitch, length, gain * 0.45);
    hum(track, { pitch: [pitch], length, gain: gain * 0.16 });
  },
  /** A note and its fifth. */
  drone(track, pitch, length, gain) {
    hum(track, { pitch, length, gain: gain * 0.09, attack: length / 5 }, 'sawtooth');
    hum(track, { pitch: transposed(pitch, 1.5), length, gain: gain * 0.1, attack: length / 5 }, 'triangle');
  },
  scratch: (track, length, gain) => hiss(track, { pitch: [700, 1900], length, gain: gain * 0.8, attack: 0.04 }, 3),
  success(track) {
    for (const [place, pitch] of [294, 440, 587].entries()) plucked(after(track, place * 0.05), pitch, 1.4, 0.25);
  },
  failure(track) {
    for (const [place, pitch] of [156, 110].entries()) plucked(after(track, place * 0.14), pitch, 1.1, 0.35);
  },
};
