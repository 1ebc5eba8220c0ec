import { isStopped } from '../../../wire/show.ts';
import { AT_FIRST, type StreamState, type Timed } from './timing.ts';

/** As many as the scheduler keeps in the air. */
const MOST_UNDER_WAY = 100;

/** Where a replay opens: the stream as it stood just then. */
export interface Opening {
  kind: 'opening';
  at: number;
  after: StreamState;
}

type TimedEntry = Timed & { kind: 'entry' };

const opensSession = (step: Timed): boolean =>
  step.kind === 'entry' && step.entry.beats.some(({ moment }) => moment === 'session-start');

/** Starts at a time: first the opening, then the entries that were on the stage or held just then, and then all the rest. */
export async function* startingAt(time: number, steps: AsyncIterable<Timed>): AsyncGenerator<Opening | Timed> {
  let { seq, view, show } = AT_FIRST;
  let onStage: TimedEntry[] = [];
  let held: TimedEntry[] = [];
  let opened = false;

  function* open(): Generator<Opening | Timed> {
    opened = true;
    yield* [{ kind: 'opening', at: time, after: { seq, view, show } }, ...onStage, ...held];
  }

  function passOver(step: Timed): void {
    show = step.after.show;
    if (step.kind === 'release') held = [];
    if (step.kind === 'entry') (step.cue.held ? held : onStage).push(step);
    const revealed = onStage.findLast(({ at, cue }) => isStopped(show) || at + cue.reveal <= time);
    if (revealed && revealed.after.seq > seq) ({ seq, view } = revealed.after);
    onStage = isStopped(show) ? [] : onStage.filter(({ at, cue }) => at + cue.end > time).slice(-MOST_UNDER_WAY);
  }

  for await (const step of steps) {
    const isBeforeAnyEntry = step.kind === 'show' && step.after.seq === 0;
    if (!opened && (step.at <= time || isBeforeAnyEntry)) {
      passOver(step);
      continue;
    }
    // The party is there before a game session starts, so a replay that waits for the start has their plates.
    if (!opened && opensSession(step)) view = step.after.view;
    if (!opened) yield* open();
    yield step;
  }
  if (!opened) yield* open();
}
