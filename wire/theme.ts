import type { Look } from '../engine/screen/theme.ts';
import { PALETTES, type Palette } from './palettes.ts';

/** `display` is for names, titles and verdicts, and `text` for the rest. */
export const FONT_ROLES = ['display', 'text'] as const;
export type FontRole = (typeof FONT_ROLES)[number];

/** A show may give these a sound of its own, as it may each of the game's moments. */
export const ROLL_SOUNDS = ['dice', 'success', 'failure'] as const;

/** What a show has chosen for itself. Pictures, fonts and sounds are media ids. */
export interface ThemeSettings {
  /** Null leaves it to the game. */
  look: Look | null;
  title: string | null;
  logo: string | null;
  colors: Partial<Palette>;
  fonts: Partial<Record<FontRole, string>>;
  /** By the id of one of the game's moments, or by `dice`, `success` or `failure`. */
  sounds: Record<string, string>;
}

export const NO_THEME: ThemeSettings = { look: null, title: null, logo: null, colors: {}, fonts: {}, sounds: {} };

/** The theme as screens get it, with all that the show left open filled in. */
export interface Theme extends ThemeSettings {
  look: Look;
  colors: Palette;
}

export function themeOf(settings: ThemeSettings, gamesLook: Look): Theme {
  const look = settings.look ?? gamesLook;
  return { ...settings, look, colors: { ...PALETTES[look], ...settings.colors } };
}
