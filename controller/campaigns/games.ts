import { GAMES } from '../../engine/games/index.ts';
import type { Game } from '../../engine/play/game.ts';
import { fold } from '../../engine/text.ts';
import { Problem } from '../problem.ts';

export function gameCalled(id: string): Game {
  const game = Object.values(GAMES).find((each) => each.id === fold(id));
  if (game) return game;
  throw new Problem(400, 'unknown-game', `There is no game "${id}". The games are: ${Object.keys(GAMES).join(', ')}.`);
}
