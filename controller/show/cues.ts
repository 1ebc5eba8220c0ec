import { type Audience, beatFor, type Told } from '../../engine/play/audience.ts';
import { type Beat, lies } from '../../engine/screen/beats.ts';
import { type Cue, MOMENT_PACE, PACE, type Slot } from '../../wire/cue.ts';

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
/** The time between the throws of rolls that share the stage. */
const STAGGER_MS = 250;
/** However long the backlog is, whoever sent a command sees its result this soon. */
const OWN_RESULT_MS = 3000;

/** The times that the screens have been promised so far, on the controller's clock. */
export interface Timeline {
  /** When each of the latest entries ends. */
  ends: number[];
  /** The latest beat. */
  last: { start: number; reveal: number; end: number; group?: string };
}

export const EMPTY_TIMELINE: Timeline = { ends: [], last: { start: 0, reveal: 0, end: 0 } };

function lengthOf(beat: Beat): { reveal: number; end: number } {
  const least = (beat.effect && MOMENT_PACE[beat.effect]) ?? 0;
  if (beat.kind === 'card') return { reveal: PACE.turn, end: Math.max(least, PACE.card) };
  if (beat.kind !== 'roll') return { reveal: 0, end: Math.max(least, PACE.banner) };
  const toLand = beat.dice.every(lies) ? PACE.noThrow : beat.slow ? PACE.slowThrow : PACE.throw;
  const reveal = toLand + PACE.mark * beat.dice.filter(({ mark }) => mark).length;
  return { reveal, end: reveal + PACE.hold };
}

function layOut(
  after: Timeline['last'],
  beats: readonly (Beat | undefined)[],
  now: number,
  pace: number,
): Timeline['last'][] {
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

/** How long an entry may take that would take `wanted` unhurried, behind `waiting` others and their `backlog`. */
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
  timeline: Timeline,
  beats: readonly (Beat | undefined)[],
  now: number,
  pace = 1,
): { timeline: Timeline; cue: Cue } {
  const fromNow = (time: number): number => Math.max(0, Math.round(time - now));
  const free = Math.max(now, timeline.last.end);
  const waiting = timeline.ends.filter((end) => end > now);
  const wanted = (layOut(timeline.last, beats, now, pace).at(-1)?.end ?? free) - free;
  const hurry = wanted > 0 ? Math.min(1, allowance(wanted, waiting.length, free - now) / wanted) : 1;
  const times = layOut(timeline.last, beats, now, pace * hurry);

  const slots: Slot[] = times
    .map(({ start, reveal, end }, beat) => ({
      beat,
      start: fromNow(start),
      reveal: fromNow(reveal),
      end: fromNow(end),
    }))
    .filter(({ beat }) => beats[beat] && beats[beat].kind !== 'note');
  const last = times.at(-1) ?? timeline.last;
  const reveal = fromNow(last.reveal);
  const [first] = slots;
  if (!first) return { timeline, cue: { start: reveal, reveal, end: reveal, slots } };
  return {
    timeline: { ends: [...waiting, last.end].slice(-BURST), last },
    cue: { start: first.start, reveal, end: fromNow(last.end), slots },
  };
}

const within = <T extends Slot | Cue>(most: number, times: T): T => ({
  ...times,
  start: Math.min(times.start, OWN_RESULT_MS),
  reveal: Math.min(times.reveal, most),
});

/** One entry's cue for each audience. `own` is for whoever sent the command. */
export type Cues = (audience: Audience, own: boolean) => Cue;

/** The slots of `cue` count places in `told`. Each audience's count places among the beats that it gets. */
export function cuesOf(cue: Cue, told: readonly Told[]): Cues {
  // The face of whoever rolls for their life must not give the result away while their dice still tumble on stream.
  const isSlow = told.some(({ beat }) => beat.kind === 'roll' && beat.slow);
  const most = OWN_RESULT_MS + (isSlow ? PACE.slowThrow - PACE.throw : 0);
  return (audience, own) => {
    const seen = told.flatMap((each, place) => (beatFor(each, audience) ? [place] : []));
    const slots = cue.slots
      .filter(({ beat }) => seen.includes(beat))
      .map((slot) => ({ ...slot, beat: seen.indexOf(slot.beat) }));
    return own ? { ...within(most, cue), slots: slots.map((slot) => within(most, slot)) } : { ...cue, slots };
  };
}
