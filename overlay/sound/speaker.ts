import type { Beat } from '../../engine/screen/beats.ts';
import type { TableView } from '../../wire/messages.ts';
import type { ThrowPlan } from '../dice/throw-plan.ts';
import { soundOf } from './sounds.ts';
import { SAMPLE_RATE } from './synth.ts';

/** Dice must clack as they hit. A banner's sound may be this late, and keep its first blow. */
const GRACE_MS = 400;
/**
 * OBS stops listening to a page that is under −72 dBFS, and misses the start of its next sound. This level, −70.5 dBFS,
 * keeps it listening. It is constant, so there is nothing to hear.
 */
const STEADY_LEVEL = 0.0003;
/** A sound that is cut with no fade clicks. */
const FADE_SECONDS = 0.01;

/** Plays the show's sound, if this is the overlay that the controller chose for it. */
export class Speaker {
  private chosen = false;
  private volume = 0;
  private audio?: { context: AudioContext; master: GainNode };
  private steady?: ConstantSourceNode;
  /** One for each beat that is sounding. */
  private readonly sounds = new Set<{ seq: number; level: GainNode }>();

  constructor(private readonly page: { silent: boolean; inObs: boolean }) {}

  choose(chosen: boolean): void {
    this.chosen = chosen;
    this.updateSteadySignal();
  }

  /** At 0, what is already sounding stops for good. */
  setVolume(volume: number): void {
    // The ear hears loudness by ratios, so the slider's lower half must be finer.
    this.volume = volume ** 2;
    this.audio?.master.gain.setTargetAtTime(this.volume, this.audio.context.currentTime, 0.03);
    if (volume === 0) this.stop();
    this.updateSteadySignal();
  }

  /** Takes the show's look and sounds from the view, and keeps up a heartbeat while a temptation waits. */
  follow(_view: TableView): void {}

  play(beat: Beat, seq: number, plan: ThrowPlan | undefined): void {
    if (!this.heard) return;
    // Until a click lets the first sounds out, more would only pile up behind them.
    if (this.sounds.size > 2 && this.audio?.context.state !== 'running') return;
    const asked = performance.now();
    const samples = soundOf(beat, plan);
    if (samples.length === 0) return;
    const { context, master } = this.open();
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
    buffer.copyToChannel(samples, 0);
    const source = new AudioBufferSourceNode(context, { buffer });
    const sound = { seq, level: new GainNode(context) };
    this.sounds.add(sound);
    source.onended = () => {
      sound.level.disconnect();
      this.sounds.delete(sound);
      this.suspendIfSilent();
    };
    // Waking takes a moment, and outside OBS it waits for a click. What is past by then is skipped.
    const start = (): void => {
      source.connect(sound.level).connect(master);
      source.start(0, Math.max(0, performance.now() - asked - (plan ? 0 : GRACE_MS)) / 1000);
    };
    context.resume().then(start, () => {});
  }

  /** Silences one entry's sounds, or all. */
  stop(seq?: number): void {
    for (const sound of this.sounds) {
      const { gain, context } = sound.level;
      if (seq === undefined || sound.seq === seq) gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS);
    }
  }

  private get heard(): boolean {
    return !this.page.silent && this.chosen && this.volume > 0;
  }

  /** Starts or stops the steady signal. It costs time, so only the source that plays sound has it. */
  private updateSteadySignal(): void {
    const wanted = this.page.inObs && this.heard;
    if (wanted && !this.steady) {
      const { context } = this.open();
      this.steady = new ConstantSourceNode(context, { offset: STEADY_LEVEL });
      this.steady.connect(context.destination);
      this.steady.start();
      void context.resume();
    } else if (!wanted && this.steady) {
      this.steady.stop();
      this.steady = undefined;
      this.suspendIfSilent();
    }
  }

  /** A running context costs time even when it is silent. */
  private suspendIfSilent(): void {
    if (this.sounds.size === 0 && !this.steady) void this.audio?.context.suspend();
  }

  private open() {
    if (!this.audio) {
      // A larger buffer halves the cost of the steady signal, and adds less than a frame's delay.
      const context = new AudioContext({ latencyHint: 'playback' });
      const master = new GainNode(context, { gain: this.volume });
      master.connect(context.destination);
      this.audio = { context, master };
    }
    return this.audio;
  }
}
