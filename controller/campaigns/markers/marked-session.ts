import type { Moment } from '../../../engine/play/game.ts';
import type { Beat } from '../../../engine/screen/beats.ts';
import type { Marker } from '../../../wire/markers.ts';
import type { GameSession } from '../../../wire/recap.ts';
import { inSlices } from '../../slices.ts';
import type { ShowEvent } from '../../store/records/show-events.ts';
import type { Campaign } from '../campaign.ts';
import { headlineOf } from '../recap/headline.ts';
import { publicEntriesIn } from '../recap/sessions.ts';
import { corrected, correctionsIn } from '../standing.ts';
import { type Recording, recordingsIn, type Span } from './recordings.ts';
import { eventsSince, joined, stopsIn } from './stops.ts';

/** Something worth a marker, by the clock on the wall. */
export interface Highlight {
  kind: Exclude<Marker['kind'], 'cut'>;
  name: string;
  at: number;
  seq: number;
  /** The rank of its heading in the recap's story, if it has one. The lowest is the gravest. */
  rank?: number;
}

/** All that a game session's markers and chapters are made of, before it is fitted to a video. */
export interface MarkedSession {
  session: GameSession;
  /** The last entry that counts. */
  upTo: number;
  /** From its start to the last that happened in it. */
  played: Span;
  /** Infinity while it goes on. */
  endedAt: number;
  highlights: Highlight[];
  cuts: (Span & { name: string })[];
  recordings: Recording[];
}

type Named = Pick<Highlight, 'kind' | 'name' | 'rank'>;

function worthMarking(beat: Beat, moments: Record<string, Moment>): Named | undefined {
  if (beat.kind === 'note' && beat.location) return { kind: 'location', name: beat.location };
  if (beat.kind === 'note' && beat.handout) return { kind: 'handout', name: beat.handout.title };
  const moment = moments[beat.moment ?? ''];
  const isBig = moment?.chapter || beat.moment === 'clock-full';
  return isBig ? { kind: 'moment', name: headlineOf(beat), rank: moment?.story?.rank } : undefined;
}

function releaseTimes(events: ShowEvent[]): (seq: number) => number | undefined {
  const releases = events.filter((event) => event.kind === 'release');
  return (seq) => releases.find(({ from, to }) => from <= seq && seq <= to)?.at;
}

/** A marker is the GM's own and waits for no hold, so it is where it was left. */
async function ownMarkers({ log }: Campaign, { from, to }: GameSession, signal: AbortSignal): Promise<Highlight[]> {
  const corrections = correctionsIn(log, from);
  const markers: Highlight[] = [];
  for await (const { seq, at } of inSlices(log.withMoment('marker', from - 1), signal)) {
    if (to !== null && seq > to) break;
    const entry = log.at(seq);
    for (const { beat } of (entry && corrected(entry, corrections)?.told) ?? []) {
      if (beat.kind === 'note' && beat.marker !== undefined)
        markers.push({ kind: 'marker', name: beat.marker, at, seq });
    }
  }
  return markers;
}

/** What was played before any game session has no end until one starts. */
function endOf({ log, seq }: Campaign, { to }: GameSession): number {
  const last = to === null ? undefined : log.at(to);
  const isOver = last && (last.seq < seq || last.told.some(({ beat }) => beat.moment === 'session-end'));
  return isOver ? last.at : Infinity;
}

/** Beside the GM's own markers, it holds only what stands and what the stream was shown, as far as the entry `upTo`. */
export async function markedSessionOf(
  campaign: Campaign,
  session: GameSession,
  upTo: number,
  signal: AbortSignal,
): Promise<MarkedSession> {
  const { log, showEvents, table } = campaign;
  const { startedAt } = session;
  const now = Date.now();
  const endedAt = endOf(campaign, session);
  const events = eventsSince(showEvents, startedAt);
  const stops = stopsIn(events);
  const offStream = joined(stops.filter(({ kind }) => kind !== 'break'));
  const releasedAt = releaseTimes(events);
  const highlights = await ownMarkers(campaign, session, signal);
  let lastAt = Math.max(startedAt, highlights.at(-1)?.at ?? 0);
  let location: string | undefined;

  for await (const entry of publicEntriesIn(log, { ...session, upTo }, signal)) {
    const { seq, beats } = entry;
    const playedAt = releasedAt(seq) ?? entry.at;
    lastAt = Math.max(lastAt, playedAt);
    if (campaign.isTakenDown(seq)) continue;
    // A break screen that was left up must not have the game cut with it.
    if (beats.some(({ kind }) => kind !== 'note')) {
      for (const stop of stops) if (stop.due && stop.due <= playedAt) stop.to = Math.min(stop.to, playedAt);
    }
    const stopped = offStream.find(({ from, to }) => from < playedAt && playedAt < to);
    for (const named of beats.flatMap((beat) => worthMarking(beat, table.game.moments) ?? [])) {
      // A location or a handout appears when the overlay is back. A moment is never shown.
      const at = stopped ? (named.kind === 'moment' ? Infinity : stopped.to) : playedAt;
      if (at === Infinity || (named.kind === 'location' && named.name === location)) continue;
      if (named.kind === 'location') location = named.name;
      highlights.push({ ...named, at, seq });
      lastAt = Math.max(lastAt, at);
    }
  }

  const isDuring = ({ from, to }: Span): boolean => from <= endedAt && to > startedAt;
  const cuts = joined(stops.filter(({ kind }) => kind !== 'hidden').filter(isDuring)).map(({ from, to, kinds }) => ({
    from,
    to: to === Infinity ? now : to,
    name: kinds.size > 1 ? 'Break and safety pause' : kinds.has('break') ? 'Break' : 'Safety pause',
  }));
  return {
    session,
    upTo,
    played: { from: startedAt, to: lastAt },
    endedAt,
    highlights: highlights.sort((one, other) => one.at - other.at || one.seq - other.seq),
    cuts,
    recordings: recordingsIn(showEvents.recordings(startedAt), now).filter(isDuring),
  };
}
