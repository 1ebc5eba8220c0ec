import type { Game } from '../../engine/game.ts';
import type { Beat } from '../../engine/screen/beats.ts';
import type { Aired } from './sessions.ts';

/** YouTube wants a first chapter at 0:00, and none shorter than this. */
const SHORTEST_MS = 10_000;

export function clock(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (part: number): string => String(part).padStart(2, '0');
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

/** A card's text may go on to give its rules, which are too long for a chapter. */
function headlineOf(beat: Beat): string {
  const rules = beat.kind === 'card' && beat.text.endsWith(` ${beat.body}`) ? beat.body : '';
  return beat.text.slice(0, beat.text.length - rules.length).replace(/[.:]? ?$/, '');
}

/** One line a moment, timed from the start of the game session. Moments close together share a line. */
export function chaptersOf(title: string, aired: readonly Aired[], { moments }: Game): string {
  const start = aired[0]?.at ?? 0;
  const chapters = [{ at: start, texts: [title] }];
  for (const { at, beats } of aired) {
    for (const beat of beats.filter(({ moment }) => moments[moment ?? '']?.chapter)) {
      // A video's description may not hold angle brackets.
      const text = headlineOf(beat).replaceAll('<', '‹').replaceAll('>', '›');
      const last = chapters.at(-1);
      if (last && at - last.at < SHORTEST_MS) last.texts.push(text);
      else chapters.push({ at, texts: [text] });
    }
  }
  return chapters.map(({ at, texts }) => `${clock(at - start)} ${[...new Set(texts)].join(' · ')}`).join('\n');
}
