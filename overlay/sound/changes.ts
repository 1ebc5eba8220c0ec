import type { View } from '../../engine/screen/view.ts';
import type { Instruments } from './instruments.ts';
import { after, hiss, mixDown, type Track } from './synth.ts';

/** What is heard to change, though it has no beat on the stage. */
export type Heard = Pick<View, 'location' | 'clocks' | 'handout'>;

function rustle(track: Track, pitch: [number, number]): void {
  for (const delay of [0, 0.11, 0.2]) hiss(track, { pitch, length: 0.32, gain: 0.2, attack: 0.1, delay });
}

const SCORES = {
  /** Two slow notes over a low one, as a door opens. */
  location(track, { note, drone }) {
    drone(track, [98], 1.8, 0.5);
    note(track, 294, 1.2, 0.35);
    note(after(track, 0.32), 220, 1.6, 0.4);
  },
  /** Tick, tock, and a note as the hand stops. */
  clock(track, { clack, note }) {
    clack(track, 0.6, 1.2);
    clack(after(track, 0.22), 0.6, 0.8);
    note(after(track, 0.44), 330, 0.8, 0.35);
  },
  handout(track, { note }) {
    rustle(track, [900, 3800]);
    note(after(track, 0.4), 392, 1.3, 0.3);
  },
  'handout down': (track) => rustle(track, [3400, 800]),
} satisfies Record<string, (track: Track, play: Instruments) => void>;

type HeardChange = keyof typeof SCORES;

/** Clocks that fill together make one sound. One that is now full has had a banner, with a sound of its own. */
export function changesOf(before: Heard, now: Heard): HeardChange[] {
  const filling = now.clocks.filter(
    ({ id, filled }) => filled > (before.clocks.find((old) => old.id === id)?.filled ?? 0),
  );
  const changes: (HeardChange | false)[] = [
    now.location !== null && now.location !== before.location && 'location',
    filling.some(({ filled, of }) => filled < of) && 'clock',
    now.handout?.id !== before.handout?.id && (now.handout ? 'handout' : 'handout down'),
  ];
  return changes.filter((change) => change !== false);
}

export function soundOfChange(change: HeardChange, play: Instruments): Promise<Float32Array<ArrayBuffer>> {
  const track: Track = { voices: [], at: 0 };
  SCORES[change](track, play);
  return mixDown(track.voices);
}
