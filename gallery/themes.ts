import { descent } from '../engine/games/descent/index.ts';
import { GAMES } from '../engine/games/index.ts';
import { EVERYONE } from '../engine/play/audience.ts';
import type { Game } from '../engine/play/game.ts';
import { rulesOf } from '../engine/play/rules.ts';
import type { Theme } from '../engine/screen/theme.ts';
import { viewOf } from '../engine/view/view.ts';

function themeOf(game: Game, changes = {}): Theme {
  return viewOf({ game, state: { ...game.start(), ...changes }, rules: rulesOf(game, {}) }, EVERYONE).theme;
}

/** Each game's colours at its start, and those that a game changes to in play. */
export const THEMES: Record<string, Theme> = {
  ...Object.fromEntries(Object.values(GAMES).map((game) => [game.id, themeOf(game)])),
  'blood moon': themeOf(descent, { map: 'blood-moon' }),
};
