import type { Game } from '../../engine/play/game.ts';
import { fold } from '../../engine/text.ts';
import { Problem } from '../problem.ts';

export function gameCalled(games: readonly Game[], id: string): Game {
  const game = games.find((each) => each.id === fold(id));
  if (game) return game;
  const known = games.map((each) => each.id).join(', ');
  throw new Problem(400, 'unknown-game', `There is no game "${id}". The games are: ${known}.`);
}
