import { type Beat, lies } from '../../engine/screen/beats.ts';
import type { Theme } from '../../wire/theme.ts';
import { clacksOf, type ThrowPlan } from '../dice/throw-plan.ts';
import { MediaCache, mediaSource } from '../looks/media.ts';
import type { SoundPart } from './sounds.ts';

/** A longer sound would play on over what follows, so it fades out by then. */
const LONGEST_SECONDS = 10;
const FADE_SECONDS = 0.5;
const RATE = 44_100;

async function decode(file: Blob): Promise<AudioBuffer> {
  const context = new OfflineAudioContext(2, LONGEST_SECONDS * RATE, RATE);
  const buffer = await context.decodeAudioData(await file.arrayBuffer());
  if (buffer.duration <= LONGEST_SECONDS) return buffer;
  const [source, level] = [new AudioBufferSourceNode(context, { buffer }), new GainNode(context)];
  level.gain.setValueAtTime(1, LONGEST_SECONDS - FADE_SECONDS).linearRampToValueAtTime(0, LONGEST_SECONDS);
  source.connect(level).connect(context.destination);
  source.start();
  return context.startRendering();
}

const files = new MediaCache({ most: 32, decode });

/** Sends for them ahead of their moments. */
export function fetchOwnSounds({ sounds }: Theme): void {
  for (const id of Object.values(sounds)) files.get(id);
}

/** The show's own sound for a moment, if it has one and that has arrived. */
export function ownSound(name: string | null | undefined, { sounds }: Theme): AudioBuffer | undefined {
  const id = name && sounds[name];
  return id ? files.get(id) : undefined;
}

/** A sound of the run sheet, at its whole length. One that cannot be had is silence. */
export function fetchWholeSound(id: string): Promise<AudioBuffer> {
  const context = new OfflineAudioContext(2, 1, RATE);
  return mediaSource
    .fetch(id)
    .then(async (file) => context.decodeAudioData(await file.arrayBuffer()))
    .catch(() => context.createBuffer(1, 1, RATE));
}

/** By the part that each replaces, with when it starts in milliseconds. */
type OwnSounds = Partial<Record<SoundPart, { buffer: AudioBuffer; at: number }>>;

/** The show's own sounds for a beat. One that has not arrived is left out, so that ours is heard in its place. */
export function ownSoundsFor(beat: Beat, plan: ThrowPlan | undefined, theme: Theme): OwnSounds {
  const own = (name?: string | null) => ownSound(name, theme);
  const clacks = plan?.tosses.filter(({ piece }) => !lies(piece.die)).flatMap(clacksOf) ?? [];
  const roll = beat.kind === 'roll' ? beat : undefined;
  const dice = clacks.length > 0 && !roll?.slow && own('dice');
  const verdict = own(beat.moment) ?? (beat.effect ? undefined : own(roll?.outcome));
  return {
    ...(dice && { dice: { buffer: dice, at: Math.min(...clacks) } }),
    ...(verdict && { verdict: { buffer: verdict, at: plan?.reveal ?? 0 } }),
  };
}
