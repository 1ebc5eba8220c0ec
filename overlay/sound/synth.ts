/** This is enough for clacks and bells, at half the work of a full rate. */
export const SAMPLE_RATE = 24_000;

/** A list that voices are added to, and the time in seconds at which they start. */
export interface Track {
  voices: Voice[];
  at: number;
}

export const after = ({ voices, at }: Track, seconds: number): Track => ({ voices, at: at + seconds });

/** A pitch in hertz, which glides from the first to the second. */
export type Glide = [number, number?];

interface Envelope {
  pitch: Glide;
  /** How long it sounds, in seconds. */
  length: number;
  gain: number;
  attack?: number;
  delay?: number;
}

export interface Voice extends Envelope {
  start: number;
  /** Gives the next sample, at a pitch given in turns for each sample. */
  sample(pitch: number): number;
}

/** Each wave takes a place in its cycle, from 0 to 1. */
const WAVES = {
  sine: (turn: number): number => Math.sin(turn * Math.PI * 2),
  triangle: (turn: number): number => 1 - 4 * Math.abs(turn - 0.5),
  sawtooth: (turn: number): number => 2 * turn - 1,
  square: (turn: number): number => (turn < 0.5 ? 1 : -1),
};

/** What is left of a voice's gain at its end. */
const FAINT = 0.002;
/** After mixing this much sound, which takes a few milliseconds, a frame gets its turn. */
const SLICE_SECONDS = 3;

const add = ({ voices, at }: Track, envelope: Envelope, sample: Voice['sample']): void =>
  void voices.push({ ...envelope, start: at + (envelope.delay ?? 0), sample });

export function hum(track: Track, envelope: Envelope, wave: keyof typeof WAVES = 'sine'): void {
  const curve = WAVES[wave];
  let turn = 0;
  add(track, envelope, (pitch) => {
    turn += pitch;
    return curve(turn - Math.floor(turn));
  });
}

/** Noise through a state-variable band filter. The sharper the band, the more it rings. */
export function hiss(track: Track, envelope: Envelope, sharpness = 1): void {
  let [low, band] = [0, 0];
  add(track, envelope, (pitch) => {
    const step = Math.min(1, pitch * Math.PI * 2);
    low += step * band;
    band += step * (Math.random() * 2 - 1 - low - band / sharpness);
    return band / sharpness;
  });
}

/** Something struck, as multiples of its pitch. The higher a partial, the softer it is and the sooner it dies. */
export function struck(track: Track, partials: number[], pitch: number, length: number, gain: number): void {
  partials.forEach((partial, place) => {
    hum(track, { pitch: [pitch * partial], length: length / (1 + place * 0.45), gain: gain / (1 + place) });
  });
}

/** A plucked string, as noise that goes round a loop and is smoothed on each turn. */
export function plucked(track: Track, pitch: number, length: number, gain: number): void {
  const loop = Float32Array.from({ length: Math.round(SAMPLE_RATE / pitch) }, () => Math.random() * 2 - 1);
  let at = 0;
  add(track, { pitch: [pitch], length, gain }, () => {
    const [here, next] = [at, (at + 1) % loop.length];
    at = next;
    loop[here] = ((loop[here] as number) + (loop[next] as number)) / 2;
    return loop[here];
  });
}

export const transposed = ([from, to = from]: Glide, ratio: number): Glide => [from * ratio, to * ratio];

/** Adds voices up into one run of samples. A graph of audio nodes for each would cost far more memory. */
export async function mixDown(voices: Voice[]): Promise<Float32Array<ArrayBuffer>> {
  const count = (seconds: number): number => Math.ceil(seconds * SAMPLE_RATE);
  const samples = new Float32Array(Math.max(1, ...voices.map(({ start, length }) => count(start) + count(length))));
  let worked = 0;
  for (const { start, length, pitch: glide, gain, attack = 0.003, sample } of voices) {
    if (worked > SLICE_SECONDS) {
      await new Promise((resume) => setTimeout(resume));
      worked = 0;
    }
    worked += length;
    const [first, all, rising] = [count(start), count(length), count(attack)];
    const bend = ((glide[1] ?? glide[0]) / glide[0]) ** (1 / all);
    const decay = FAINT ** (1 / (all - rising));
    let [pitch, level] = [glide[0] / SAMPLE_RATE, 0];
    for (let at = 0; at < all; at++) {
      level = at < rising ? level + gain / rising : level * decay;
      pitch *= bend;
      samples[first + at] = (samples[first + at] as number) + sample(pitch) * level;
    }
  }
  // Rounds off the peaks, so that a heap of dice cannot clip.
  for (let at = 0; at < samples.length; at++) samples[at] = Math.tanh(samples[at] as number);
  return samples;
}
