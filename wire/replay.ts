import type { LiveMessage } from './messages.ts';

/** A message for the overlay, and when it is due, in milliseconds from the start of the game session. */
export interface ReplayStep {
  at: number;
  message: LiveMessage;
}

/** An answer of `GET /api/replays/FROM`. */
export interface ReplayPage {
  /** The first page opens with a `view`, at the time that was asked for. */
  steps: ReplayStep[];
  /** The pictures that these steps show, each with the address that gives it. */
  pictures: Record<string, string>;
  /** The address of the next page. */
  next: string | null;
}

export const TIME_HINT =
  'Write it as seconds or as h:mm:ss, such as 90, 1:30 or 1:02:30. With a minus, the replay waits.';

/** Milliseconds, from "90", "1:30.5" or "-1:02:30". */
export function readTime(typed: string): number | undefined {
  const tidy = typed.normalize('NFKC').replace(/\s/g, '').replace(',', '.');
  const [, sign, time] = /^([-−–+]?)(\d{1,9}(?::[0-5]?\d){0,2}(?:\.\d+)?)s?$/i.exec(tidy) ?? [];
  if (!time) return undefined;
  const seconds = time.split(':').reduce((sum, part) => sum * 60 + Number(part), 0);
  return Math.round(sign && sign !== '+' ? -seconds * 1000 : seconds * 1000) || 0;
}
