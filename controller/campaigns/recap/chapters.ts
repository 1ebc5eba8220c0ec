import type { Game } from '../../../engine/play/game.ts';
import type { Beat } from '../../../engine/screen/beats.ts';
import type { GameSession } from '../../../wire/recap.ts';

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
export class Chapters {
  /** Those before the last, as lines. */
  private earlier = '';
  private last: { at: number; texts: Set<string> };

  constructor(
    private readonly moments: Game['moments'],
    private readonly session: GameSession,
  ) {
    this.last = { at: session.startedAt, texts: new Set([session.title]) };
  }

  add(at: number, beat: Beat): void {
    if (!this.moments[beat.moment ?? '']?.chapter) return;
    if (at - this.last.at >= SHORTEST_MS) {
      this.earlier = `${this.text()}\n`;
      this.last = { at, texts: new Set() };
    }
    // A video's description may not hold angle brackets.
    this.last.texts.add(headlineOf(beat).replaceAll('<', '‹').replaceAll('>', '›'));
  }

  text(): string {
    const { at, texts } = this.last;
    return `${this.earlier}${clock(at - this.session.startedAt)} ${[...texts].join(' · ')}`;
  }
}
