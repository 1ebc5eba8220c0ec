import type { Marker } from '../../../wire/markers.ts';
import type { MarkedSession } from './marked-session.ts';
import type { TimeBase } from './time-base.ts';

/** In the order of the video. Those that fall before its start have negative times, and a range is trimmed to it. */
export function markersOf({ highlights, cuts, endedAt }: MarkedSession, base: TimeBase): Marker[] {
  const points = highlights
    .filter(({ at }) => at < base.nextFileAt)
    .map(({ kind, name, at, seq }) => ({ kind, name, seconds: base.timeOf(at) / 1000, length: 0, seq }));
  const last = base.isRecorded ? base.length : endedAt === Infinity ? Infinity : base.timeOf(endedAt);
  const ranges = cuts.flatMap(({ from, to, name }) => {
    const [start, end] = [Math.max(0, base.timeOf(from)), Math.min(last, base.timeOf(to))];
    return end > start ? { kind: 'cut' as const, name, seconds: start / 1000, length: (end - start) / 1000 } : [];
  });
  return [...points, ...ranges].sort((one, other) => one.seconds - other.seconds);
}
