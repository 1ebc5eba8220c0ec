import type { GameSession } from '../../../wire/recap.ts';
import type { Show } from '../../../wire/show.ts';
import type { StoredEntry } from '../../store/records/entry.ts';
import type { ShowEvent } from '../../store/records/show-events.ts';
import type { Campaign } from '../campaign.ts';
import { standingIn } from '../standing.ts';

const DAY_MS = 86_400_000;

/** What stops or covers the stream. */
export type Interruptions = Pick<Show, 'paused' | 'hidden' | 'breakUntil'>;

/** Something that reached the stream, and when, on the controller's clock. A held entry comes twice: `held`, and at its release. */
export type Happening = { at: number } & (
  | { kind: 'show'; change: Partial<Interruptions> }
  | { kind: 'entry' | 'held'; entry: StoredEntry }
  | { kind: 'release' }
);

type Of<Kind> = ShowEvent & { kind: Kind };

const ofKind = <Kind extends ShowEvent['kind']>(events: ShowEvent[], kind: Kind): Of<Kind>[] =>
  events.filter((event): event is Of<Kind> => event.kind === kind);

/**
 * A pause or Hide overlay was on at the start if it is first heard of as being lifted. Earlier events cannot say, since
 * it may have been lifted while another campaign was live.
 */
function switches(
  events: Of<'pause' | 'hidden'>[],
  name: 'paused' | 'hidden',
  start: number,
  end: number,
): Happening[] {
  const during = events.filter(({ at }) => at >= start && at <= end);
  const atStart = during[0]?.on === false ? [{ at: start - 1, on: true }] : [];
  return [...atStart, ...during].map(({ at, on }) => ({ at, kind: 'show', change: { [name]: on } }));
}

/** A break stays up until it is called off. One that never is, as after a restart, ends when it runs out. */
function breaks(events: Of<'break'>[], start: number): Happening[] {
  return events.flatMap(({ at, until }, place): Happening[] => {
    const next = events[place + 1];
    const runsOut = until !== null && (!next || (until < Math.min(start, next.at) && next.until !== null));
    const end: Happening[] = runsOut ? [{ at: until, kind: 'show', change: { breakUntil: null } }] : [];
    return [{ at, kind: 'show', change: { breakUntil: until } }, ...end];
  });
}

/** All that reached the stream in a game session, in order. No entry after `upTo` counts, and nothing after the time `until`. */
export async function* happeningsIn(
  { log, showEvents }: Campaign,
  { from, to, startedAt, upTo, until }: GameSession & { upTo: number; until: number },
  signal: AbortSignal,
): AsyncGenerator<Happening> {
  const endedAt = to === null || to > upTo ? until : (log.at(to)?.at ?? until);
  // A break may have begun before the game session, and a hold may outlast it.
  const events = showEvents.between(startedAt - DAY_MS, endedAt + DAY_MS);
  const releases = ofKind(events, 'release');
  const changes = [
    ...switches(ofKind(events, 'pause'), 'paused', startedAt, endedAt),
    ...switches(ofKind(events, 'hidden'), 'hidden', startedAt, endedAt),
    ...breaks(ofKind(events, 'break'), startedAt),
  ].sort((one, other) => one.at - other.at);
  function* changesUpTo(time: number): Generator<Happening> {
    while (changes[0] && changes[0].at <= time) yield changes.shift() as Happening;
  }

  for await (const entry of standingIn(log, { from, to, upTo }, signal)) {
    while (releases[0] && releases[0].to < entry.seq) releases.shift();
    const release = releases[0] && releases[0].from <= entry.seq ? releases[0] : undefined;
    const at = release?.at ?? entry.at;
    if (at > until) break;
    yield* changesUpTo(entry.at);
    if (release?.from === entry.seq) {
      yield { at: entry.at, kind: 'held', entry };
      yield* changesUpTo(at);
      yield { at, kind: 'release' };
    }
    yield { at, kind: 'entry', entry };
  }
  yield* changesUpTo(endedAt);
}
