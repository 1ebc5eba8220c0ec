import type { GameSession } from '../../../../wire/recap.ts';

export function TranscriptButtons(_: { session: GameSession }) {
  return null;
}
