import type { GameSession } from '../../../../wire/recap.ts';

export function ReplayLinks(_: { session: GameSession }) {
  return null;
}
