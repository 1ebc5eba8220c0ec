import type { Moment } from '../../../engine/play/game.ts';
import type { Beat } from '../../../engine/screen/beats.ts';
import type { GameSession } from '../../../wire/recap.ts';
import { headlineOf } from './headline.ts';

// YouTube wants the first chapter at 0:00, at least three, and none shorter than ten seconds, not even the last.
const FEWEST = 3;
const SHORTEST_MS = 10_000;
/** A video's description holds 5,000 bytes, and this leaves some of them for the streamer's own words. */
const MOST_BYTES = 4500;
const LONGEST_TITLE = 140;
const FILLER = 'The game goes on';

interface Chapter {
  /** Milliseconds from the start of the game session. */
  at: number;
  texts: Set<string>;
  /** That of its greatest moment in the story. The highest are left out first. */
  rank: number;
}

export function clock(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (part: number): string => String(part).padStart(2, '0');
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

function titleOf({ texts }: Chapter): string {
  // A description may not hold angle brackets, and a time in a title would be taken for another chapter's.
  const safe = [...texts]
    .join(' · ')
    .replaceAll('<', '‹')
    .replaceAll('>', '›')
    .replace(/(?<=\d):(?=\d\d)/g, '.');
  const letters = [...safe];
  return letters.length > LONGEST_TITLE ? `${letters.slice(0, LONGEST_TITLE - 1).join('')}…` : safe;
}

/** Keeps the greatest moments that fit in a description and, among equals, the longest chapters. */
function fitting(chapters: Chapter[], end: number): Chapter[] {
  let bytes = 0;
  return chapters
    .map((chapter, place) => ({ ...chapter, length: (chapters[place + 1]?.at ?? end) - chapter.at }))
    .sort((one, other) => one.rank - other.rank || other.length - one.length)
    .slice(0, MOST_BYTES / 10)
    .filter((chapter) => {
      bytes += Buffer.byteLength(`${clock(end)} ${titleOf(chapter)}\n`);
      return bytes <= MOST_BYTES;
    })
    .sort((one, other) => one.at - other.at);
}

/** Halves the longest chapter. */
function split(chapters: Chapter[], end: number): void {
  const lengths = chapters.map(({ at }, place) => (chapters[place + 1]?.at ?? end) - at);
  const longest = Math.max(...lengths);
  const place = lengths.indexOf(longest);
  const at = (chapters[place]?.at ?? 0) + longest / 2;
  chapters.splice(place + 1, 0, { at, texts: new Set([FILLER]), rank: 0 });
}

/** One line a moment, timed from the start of the game session. Moments close together share a line. */
export class Chapters {
  private readonly all: Chapter[];

  constructor(
    private readonly moments: Record<string, Moment>,
    private readonly session: GameSession,
  ) {
    this.all = [{ at: 0, texts: new Set([session.title]), rank: -1 }];
  }

  add(time: number, beat: Beat): void {
    const moment = this.moments[beat.moment ?? ''];
    if (!moment?.chapter) return;
    const at = time - this.session.startedAt;
    const rank = moment.story?.rank ?? Number.MAX_SAFE_INTEGER;
    const last = this.all.at(-1);
    if (!last || at - last.at >= SHORTEST_MS) this.all.push({ at, texts: new Set([headlineOf(beat)]), rank });
    else {
      last.texts.add(headlineOf(beat));
      last.rank = Math.min(last.rank, rank);
    }
  }

  /** `end` is how long the game session lasted. Under half a minute, it has no room for three chapters. */
  text(end: number): string {
    const room = Math.max(1, Math.floor(end / SHORTEST_MS));
    const all = [...this.all];
    const last = all[room - 1];
    // What happens in the last seconds has no time for a chapter of its own.
    if (last)
      all.splice(room - 1, all.length, {
        ...last,
        texts: new Set(all.slice(room - 1).flatMap(({ texts }) => [...texts])),
      });
    const chapters = fitting(all, end);
    while (chapters.length < Math.min(FEWEST, room)) split(chapters, end);
    let earliest = 0;
    return chapters
      .map((chapter, place) => {
        const latest = end - (chapters.length - place) * SHORTEST_MS;
        const at = Math.max(earliest, Math.min(chapter.at, latest));
        earliest = at + SHORTEST_MS;
        return `${clock(at)} ${titleOf(chapter)}`;
      })
      .join('\n');
  }
}
