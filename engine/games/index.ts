import type { Game } from '../play/game.ts';
import { arkham } from './arkham/index.ts';
import { descent } from './descent/index.ts';
import { house } from './house/index.ts';
import { liminal } from './liminal/index.ts';

export const GAMES: Record<string, Game> = {
  house,
  arkham,
  liminal,
  descent,
};
