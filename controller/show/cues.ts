import { type Beat, lies } from '../../engine/screen/beats.ts';
import { type Cue, PACE, type Slot } from '../../wire/cue.ts';

/** This many entries, sent at once, are over within the horizon. */
const BURST = 20;
const HORIZON_MS = 28_000;
/** The first few in a queue are hurried only this much, while the backlog is short. */
const EASE = [1, 0.8, 0.55];
const EASY_BACKLOG_MS = 14_000;
/** A roll and about half a banner: an entry longer than this gets more than an even share. */
const USUAL_MS = 4200;
/** Past the horizon each entry takes a share of what is left of a minute, so that the backlog never exceeds that. */
const FLOOD = { longest: 600, backlog: 60_000, share: 0.02 };
/** Between the throws of rolls that share the stage. */
const STAGGER_MS = 250;

/** What has been promised so far, on the controller's clock. */
export interface Stage {
  /** When each of the latest entries ends. */
  ends: number[];
  /** The latest beat. */
  last: { start: number; reveal: number; end: number; group?: string };
}

export const EMPTY_TIMELINE: Stage = { ends: [], last: { start: 0, reveal: 0, end: 0 } };

function lengthOf(beat: Beat): { reveal: number; end: number } {
  if (beat.kind === 'card') return { reveal: PACE.turn, end: PACE.card };
  if (beat.kind !== 'roll') return { reveal: 0, end: PACE.banner };
  const thrown = !beat.dice.every(lies);
  const reveal = (thrown ? PACE.throw : PACE.noThrow) + PACE.mark * beat.dice.filter(({ mark }) => mark).length;
  return { reveal, end: reveal + PACE.hold };
}

function layOut(
  after: Stage['last'],
  beats: readonly (Beat | undefined)[],
  now: number,
  pace: number,
): Stage['last'][] {
  let last = after;
  return beats.map((beat) => {
    if (!beat || beat.kind === 'note') return last;
    const group = beat.kind === 'roll' ? beat.group : undefined;
    const shares = group !== undefined && group === last.group;
    const start = Math.max(now, shares ? Math.min(last.end, last.start + STAGGER_MS * pace) : last.end);
    const length = lengthOf(beat);
    last = {
      start,
      reveal: Math.max(last.reveal, start + length.reveal * pace),
      end: Math.max(last.end, start + length.end * pace),
      group,
    };
    return last;
  });
}

/** How much of the stage's time an entry may have, of what it would like. */
function allowance(wanted: number, waiting: number, backlog: number): number {
  const eased = Math.min(wanted * (EASE[waiting] ?? 0), EASY_BACKLOG_MS - backlog);
  const weight = Math.min(1.4, Math.max(0.9, wanted / USUAL_MS));
  const share = (HORIZON_MS - backlog) * Math.min(1, weight / Math.max(1, BURST - waiting));
  const flood = Math.min(FLOOD.longest, (FLOOD.backlog - backlog) * FLOOD.share);
  return Math.max(eased, waiting < BURST ? share : 0, flood);
}

/**
 * Gives an entry its time. `beats` are the public ones, with a gap for each that the stream does not see.
 * `pace` multiplies every length, and a backlog shortens them further.
 */
export function schedule(
  stage: Stage,
  beats: readonly (Beat | undefined)[],
  now: number,
  pace = 1,
): { stage: Stage; cue: Cue } {
  const fromNow = (time: number): number => Math.max(0, Math.round(time - now));
  const free = Math.max(now, stage.last.end);
  const waiting = stage.ends.filter((end) => end > now);
  const wanted = (layOut(stage.last, beats, now, pace).at(-1)?.end ?? free) - free;
  const hurry = wanted > 0 ? Math.min(1, allowance(wanted, waiting.length, free - now) / wanted) : 1;
  const times = layOut(stage.last, beats, now, pace * hurry);

  const slots: Slot[] = times
    .map(({ start, reveal, end }, beat) => ({
      beat,
      start: fromNow(start),
      reveal: fromNow(reveal),
      end: fromNow(end),
    }))
    .filter(({ beat }) => beats[beat] && beats[beat].kind !== 'note');
  const last = times.at(-1) ?? stage.last;
  const reveal = fromNow(last.reveal);
  const [first] = slots;
  if (!first) return { stage, cue: { start: reveal, reveal, end: reveal, slots } };
  return {
    stage: { ends: [...waiting, last.end].slice(-BURST), last },
    cue: { start: first.start, reveal, end: fromNow(last.end), slots },
  };
}
