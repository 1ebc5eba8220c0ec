import type { Beat, Effect } from '../../engine/screen/beats.ts';
import { BOUNCES } from '../dice/flight.ts';
import type { ThrowPlan, Toss } from '../dice/throw-plan.ts';
import { lerp } from '../draw/easing.ts';
import { randomBetween } from '../draw/random.ts';
import { bell, hiss, hum, mixDown, type Track, type Voice } from './synth.ts';

type Sound = (track: Track) => void;

/** More dice than this would only be louder. */
const MOST_HEARD = 6;

const thud = (track: Track, gain: number, delay = 0): void => {
  hum(track, { pitch: [150, 42], length: 0.4, gain, delay });
  hiss(track, { pitch: [900, 180], length: 0.16, gain: gain * 0.7, delay });
};

const EFFECTS: Partial<Record<Effect, Sound>> = {
  /** A whisper over two notes that will not agree. */
  tempt(track) {
    for (const pitch of [220, 311, 313.5])
      hum(track, { pitch: [pitch], length: 2.4, gain: 0.1, attack: 0.5 }, 'triangle');
    hiss(track, { pitch: [5200, 2400], length: 1.6, gain: 0.1, attack: 0.5 }, 3);
  },
  /** A nail through plaster, and a low bell. */
  doom(track) {
    for (const delay of [0, 0.07, 0.15])
      hiss(track, { pitch: [1500, 4600], length: 0.26, gain: 0.5, attack: 0.03, delay }, 6);
    bell(track, 147, 2.2, 0.26, 0.2);
  },
  /** The house: three knocks, and timber groaning. */
  omen(track) {
    for (const delay of [0, 0.24, 0.48]) thud(track, 0.42, delay);
    for (const pitch of [55, 58.3])
      hum(track, { pitch: [pitch, pitch * 0.84], length: 2.4, gain: 0.08, attack: 0.6 }, 'sawtooth');
    hiss(track, { pitch: [260, 640], length: 1.6, gain: 0.8, attack: 0.6, delay: 0.4 }, 26);
  },
  wound(track) {
    hiss(track, { pitch: [4200, 700], length: 0.2, gain: 0.45 });
    thud(track, 0.6, 0.05);
  },
  relief(track) {
    [392, 494, 587].forEach((pitch, place) => {
      hum(track, { pitch: [pitch], length: 1.3, gain: 0.11, attack: 0.06, delay: place * 0.12 });
    });
  },
  /** Two heartbeats, and the world going away. */
  fall(track) {
    for (const delay of [0, 0.2, 0.85, 1.1])
      hum(track, { pitch: [90, 40], length: 0.3, gain: 0.55 - delay * 0.3, delay });
    hum(track, { pitch: [440, 110], length: 1.7, gain: 0.1, attack: 0.1 }, 'triangle');
  },
  death(track) {
    thud(track, 0.5);
    for (const delay of [0, 1.2]) bell(track, 165, 3, 0.3, delay);
  },
};

function playVerdict(track: Track, beat: Beat): void {
  if (beat.effect) EFFECTS[beat.effect]?.(track);
  else if (beat.kind === 'card') hiss(track, { pitch: [700, 3600], length: 0.5, gain: 0.2, attack: 0.3 });
  else if (beat.kind === 'roll' && beat.outcome === 'success') bell(track, 587, 1, 0.12);
  else if (beat.kind === 'roll' && beat.outcome === 'failure')
    hum(track, { pitch: [147, 98], length: 0.6, gain: 0.3 }, 'triangle');
  else if (beat.kind === 'banner') bell(track, 196, 1.2, 0.12);
}

/** A clack for each bounce. The house's die is heavier than it should be. */
function playToss(at: (milliseconds: number) => Track, { piece: { die }, start, lands }: Toss, loudness: number): void {
  if (die.motion === 'still') return;
  if (die.motion === 'dragged') {
    hiss(at(start), { pitch: [240, 520], length: Math.max(0.2, lands / 1000), gain: 0.5, attack: 0.15 }, 4);
    return;
  }
  const heavy = die.role !== 'normal';
  const pitch = randomBetween(0.85, 1.2) * (heavy ? 900 : 2300);
  [...BOUNCES, 0.93].forEach((share, bounce) => {
    const track = at(lerp(start, lands, share));
    const gain = loudness * 0.72 ** bounce;
    hiss(track, { pitch: [pitch * randomBetween(0.9, 1.15)], length: 0.05, gain: gain * 1.3, attack: 0.001 }, 4);
    if (bounce < 2 || heavy)
      hum(track, { pitch: heavy ? [120, 60] : [330, 190], length: heavy ? 0.16 : 0.06, gain: gain * 0.36 });
  });
}

/** All that is heard of a beat, from its start. */
export function soundOf(beat: Beat, plan: ThrowPlan | undefined): Float32Array<ArrayBuffer> {
  const voices: Voice[] = [];
  const at = (milliseconds: number): Track => ({ voices, at: milliseconds / 1000 });
  const tosses = plan?.tosses ?? [];
  const heard = tosses.slice(-MOST_HEARD);
  for (const toss of heard) playToss(at, toss, 1 / Math.sqrt(heard.length));
  const marked = tosses.filter(({ piece }) => piece.die.mark).slice(0, 12);
  marked.forEach(({ piece, lights }, place) => {
    if (piece.die.mark === 'hit')
      hum(at(lights), { pitch: [523 * 2 ** (place / 6)], length: 0.3, gain: 0.12 }, 'triangle');
    else bell(at(lights), 117, 0.9, 0.24);
  });
  playVerdict(at(plan?.reveal ?? 0), beat);
  return mixDown(voices);
}
