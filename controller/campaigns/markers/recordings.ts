import type { RecordingEvent } from '../../store/records/show-events.ts';

/** A length of time, by the clock on the wall. */
export interface Span {
  from: number;
  to: number;
}

/** One file that OBS wrote. It holds its `runs` end to end, and nothing of the pauses between them. */
export interface Recording extends Span {
  runs: Span[];
  /** OBS was still writing it when it was last heard from. */
  cutOff: boolean;
}

/** OBS counts the frames that it has written, which lag behind the clock by what its encoder holds. */
const LAG_MS = 10_000;

export const lengthOf = (runs: Span[]): number => runs.reduce((sum, { from, to }) => sum + to - from, 0);

/** The files that these events tell of, oldest first. */
export function recordingsIn(events: RecordingEvent[], now: number): Recording[] {
  const all: Recording[] = [];
  /** The files of the recording that is under way, of which a split makes more than one. */
  let files: Recording[] = [];
  let runningSince: number | undefined;
  let isLost = false;

  function runTo(at: number): void {
    const file = files.at(-1);
    if (!file || isLost) return;
    if (runningSince !== undefined) file.runs.push({ from: runningSince, to: Math.max(runningSince, at) });
    file.to = at;
    runningSince = undefined;
  }

  function begin(at: number, earlier: Recording[] = []): void {
    const file = { from: at, to: at, runs: [], cutOff: false };
    all.push(file);
    files = [...earlier, file];
    runningSince = at;
    isLost = false;
  }

  /** It is the recording that was lost if its length fits, or if it is too long to have begun since. */
  function find(at: number, elapsed: number): void {
    const file = files.at(-1);
    const away = at - (file?.to ?? 0);
    const gained = elapsed - lengthOf(files.flatMap(({ runs }) => runs));
    const ranOn = file?.cutOff && Math.abs(gained - away) <= LAG_MS;
    if (file && (ranOn || (elapsed > away && gained >= -LAG_MS && gained <= away + LAG_MS))) {
      runningSince = ranOn ? file.to : at - Math.min(away, Math.max(0, gained));
      file.cutOff = false;
      isLost = false;
    } else begin(at - elapsed);
  }

  for (const { at, state, elapsed = 0 } of events) {
    const file = files.at(-1);
    const isUnderWay = file !== undefined && !isLost;
    if (state === 'started') {
      // OBS may be asked just as it starts, and then tell of the start too.
      if (isUnderWay && file.runs.length === 0) all.pop();
      begin(at);
    } else if (!isUnderWay) {
      if (state === 'found') find(at, elapsed);
    } else if (state === 'resumed') runningSince ??= at;
    else if (state !== 'found') {
      file.cutOff = state === 'lost' && runningSince !== undefined;
      runTo(at);
      if (state === 'split') begin(at, files);
      if (state === 'stopped') files = [];
      isLost = state === 'lost';
    }
  }
  runTo(now);
  return all;
}
