import { videoTime } from '../../../wire/markers.ts';
import { LONGEST_TITLE, type StoredChapter, type Video } from '../../store/records/videos.ts';
import type { MarkedSession } from './marked-session.ts';
import type { TimeBase } from './time-base.ts';

// YouTube wants the first chapter at 0:00, at least three, and none shorter than ten seconds, not even the last.
export const FEWEST = 3;
export const SHORTEST_MS = 10_000;
/** A video's description holds 5,000 bytes, and this leaves some of them for the streamer's own words. */
export const MOST_BYTES = 4500;
/** YouTube would take a time in a title for the start of another chapter. */
export const TIME_IN_TITLE = /(?<=\d):(?=\d\d)/g;

/** What a chapter may start at. Only a big moment has a rank, and the highest are left out first. */
type Start = StoredChapter & { rank?: number };

interface Chapter extends Start {
  /** In the video, at a whole second. */
  time: number;
}

const wholeSeconds = (time: number): number => Math.floor(time / 1000) * 1000;

/** The bytes of a chapter's line, counted as if it had the video's longest time. */
export const bytesOf = (title: string, end: number): number => Buffer.byteLength(`${videoTime(end)} ${title}\n`);

function safe(title: string): string {
  // A description may not hold angle brackets.
  const letters = [...title.replaceAll('<', '‹').replaceAll('>', '›').replace(TIME_IN_TITLE, '.')];
  return letters.length > LONGEST_TITLE ? `${letters.slice(0, LONGEST_TITLE - 1).join('')}…` : letters.join('');
}

/** The GM's own chapters, and those of the entries since, by the clock on the wall. The first is before all else. */
export function startsOf(
  { session, highlights }: MarkedSession,
  { edited, spoilers }: Pick<Video, 'edited' | 'spoilers'>,
) {
  const standing = new Set(highlights.map(({ seq }) => seq));
  const own = edited?.chapters.filter(({ seq }) => seq === undefined || standing.has(seq)) ?? [];
  const since = highlights.flatMap(({ kind, name: title, at, seq, rank = Number.MAX_SAFE_INTEGER }): Start[] => {
    if (seq <= (edited?.upTo ?? 0)) return [];
    if (kind === 'location') return [{ at, title, seq }];
    return kind === 'moment' && spoilers ? [{ at, title, seq, rank }] : [];
  });
  const opening = own[0]?.at === 0 ? [] : [{ at: 0, title: session.title }];
  const starts: Start[] = [...opening, ...own, ...since];
  return starts.sort((one, other) => one.at - other.at);
}

/** Of two that are too close, a big moment joins the line before it, and any other takes its place. */
function together(first: Chapter, next: Start): Chapter {
  if (next.rank === undefined) return { ...next, time: first.time };
  const isSaid = first.title.includes(next.title) || first.title.length > 2 * LONGEST_TITLE;
  const rank = first.rank === undefined ? undefined : Math.min(first.rank, next.rank);
  return { ...first, title: isSaid ? first.title : `${first.title} · ${next.title}`, rank };
}

function spacedOut(starts: Start[], base: TimeBase, room: number): Chapter[] {
  const chapters: Chapter[] = [];
  for (const start of starts) {
    const time = wholeSeconds(base.timeOf(start.at));
    const last = chapters.at(-1);
    if (!last) chapters.push({ ...start, time: 0 });
    else if (time > base.length || (time < 0 && start.rank !== undefined)) continue;
    else if (time - last.time >= SHORTEST_MS && chapters.length < room) chapters.push({ ...start, time });
    else chapters[chapters.length - 1] = together(last, start);
  }
  return chapters.map((chapter) => ({ ...chapter, title: safe(chapter.title) }));
}

const lengthsOf = (chapters: Chapter[], end: number): number[] =>
  chapters.map(({ time }, place) => (chapters[place + 1]?.time ?? end) - time);

/** Keeps what fits in a description: the locations, then the greatest moments and, among equals, the longest chapters. */
function fitting(chapters: Chapter[], end: number): Chapter[] {
  const lengths = lengthsOf(chapters, end);
  let bytes = 0;
  return chapters
    .map((chapter, place) => ({ chapter, rank: place ? (chapter.rank ?? -1) : -2, length: lengths[place] ?? 0 }))
    .sort((one, other) => one.rank - other.rank || other.length - one.length)
    .map(({ chapter }) => chapter)
    .filter(({ title }) => {
      bytes += bytesOf(title, end);
      return bytes <= MOST_BYTES;
    })
    .sort((one, other) => one.time - other.time);
}

/** Cuts the longest chapter into equal parts, so that there are enough. */
function filled(chapters: Chapter[], base: TimeBase, fewest: number): Chapter[] {
  const missing = fewest - chapters.length;
  if (missing <= 0) return chapters;
  const lengths = lengthsOf(chapters, base.length);
  const longest = Math.max(...lengths);
  const place = lengths.indexOf(longest);
  const parts = Array.from({ length: missing }, (_, part) => {
    const time = wholeSeconds((chapters[place]?.time ?? 0) + (longest * (part + 1)) / (missing + 1));
    return { time, at: base.wallAt(time), title: `Part ${place + part + 2}` };
  });
  return chapters.toSpliced(place + 1, 0, ...parts);
}

/** The chapters keep YouTube's rules, except that a video of under half a minute has no room for three. */
export function chaptersOf(starts: Start[], base: TimeBase): Chapter[] {
  const end = wholeSeconds(base.length);
  const room = Math.max(1, Math.floor(end / SHORTEST_MS));
  const chapters = filled(fitting(spacedOut(starts, base, room), end), base, Math.min(FEWEST, room));
  let earliest = 0;
  return chapters.map((chapter, place) => {
    // What happens in the last seconds starts a little early.
    const time = Math.max(earliest, Math.min(chapter.time, end - (chapters.length - place) * SHORTEST_MS));
    earliest = time + SHORTEST_MS;
    return { ...chapter, time };
  });
}

export const chaptersAsText = (chapters: Chapter[]): string =>
  chapters.map(({ time, title }) => `${videoTime(time)} ${title}`).join('\n');
