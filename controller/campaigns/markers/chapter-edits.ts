import { clean, isLongerThan, plural } from '../../../engine/text.ts';
import { videoTime } from '../../../wire/markers.ts';
import { Problem } from '../../problem.ts';
import { LONGEST_TITLE, MOST_CHAPTERS, type StoredChapter } from '../../store/records/videos.ts';
import { bytesOf, chaptersOf, FEWEST, MOST_BYTES, SHORTEST_MS, TIME_IN_TITLE } from './chapters.ts';
import type { TimeBase } from './time-base.ts';

interface Line {
  time: number;
  title: string;
}

/** "1:02:03 Title", also with the time in brackets or a dash after it. */
const LINE = /^[([]?((?:\p{Nd}{1,3}[:：])?\p{Nd}{1,4}[:：]\p{Nd}\p{Nd})[)\]]?(?::? (?:\p{Pd} )?(.*))?$/u;

function refuse(why: string): never {
  throw new Problem(400, 'bad-chapters', why);
}

function lineIn(typed: string, number: number): Line {
  const [, written = '', title = ''] = LINE.exec(typed) ?? [];
  const parts = written.normalize('NFKC').split(':').map(Number);
  if (!written || parts.some((part, place) => Number.isNaN(part) || (place > 0 && part > 59)))
    refuse(`Line ${number} must start with a time and a space, as in “12:30 The Nursery” or “1:02:30 The Cellar”.`);
  if (!title) refuse(`Line ${number} needs a title after its time.`);
  if (/[<>]/.test(title)) refuse(`Line ${number} has < or >, which YouTube allows in no description.`);
  if (title.search(TIME_IN_TITLE) >= 0)
    refuse(
      `Line ${number} has a time in its title, which YouTube would take for another chapter’s. Write it like 9.30.`,
    );
  if (isLongerThan(LONGEST_TITLE, title)) refuse(`Line ${number} has a title of over ${LONGEST_TITLE} characters.`);
  return { time: parts.reduce((sum, part) => sum * 60 + part, 0) * 1000, title };
}

function mustKeepRules(lines: Line[], end: number): void {
  const shortest = `YouTube wants every chapter to last ${SHORTEST_MS / 1000} seconds`;
  if (end < FEWEST * SHORTEST_MS) refuse(`${shortest}, and this video is too short for ${FEWEST} of them so far.`);
  if (lines.length < FEWEST) refuse(`YouTube wants at least ${FEWEST} chapters, and this has ${lines.length}.`);
  if (lines[0]?.time !== 0) refuse('YouTube wants the first chapter to start at 0:00.');
  if (lines.reduce((sum, { title }) => sum + bytesOf(title, end), 0) > MOST_BYTES)
    refuse('These are too long for a description on YouTube. Remove some chapters, or shorten their titles.');
  for (const [place, { time, title }] of lines.entries()) {
    const next = lines[place + 1]?.time;
    const named = `“${videoTime(time)} ${title}”`;
    if (time > end - SHORTEST_MS)
      refuse(
        `${shortest}. The video ends at ${videoTime(end)}, so ${named} must start by ${videoTime(end - SHORTEST_MS)}.`,
      );
    if (next !== undefined && next - time < SHORTEST_MS)
      refuse(`${shortest}, and ${named} would last ${plural((next - time) / 1000, 'second')}.`);
  }
}

/** What to store so that the chapters read as this text does. `starts` are what they are made of now. */
export function editedChapters(text: string, starts: StoredChapter[], base: TimeBase): StoredChapter[] {
  const lines = text
    .split(/\r\n?|\n/)
    .map(clean)
    .flatMap((typed, place) => (typed ? lineIn(typed, place + 1) : []))
    .sort((one, other) => one.time - other.time);
  mustKeepRules(lines, base.length);

  const present = chaptersOf(starts, base);
  const own = lines.map(({ time, title }) => {
    const was = present.find((each) => each.time === time);
    // The first stays at the start of the video, however that is shifted.
    return { at: was && time === 0 ? was.at : base.wallAt(time), title, seq: was?.seq };
  });
  // Those that are outside the video were not on the page, and another recording or shift may bring them back.
  const first = own[0]?.at ?? 0;
  const before = starts.filter(({ at }) => at < first && base.timeOf(at) < 0);
  const after = starts.filter(({ at }) => base.timeOf(at) > base.length);
  return [...before.slice(-MOST_CHAPTERS / 4), ...own, ...after.slice(0, MOST_CHAPTERS / 4)].map(
    ({ at, title, seq }) => ({ at, title: [...title].slice(0, LONGEST_TITLE).join(''), seq }),
  );
}
