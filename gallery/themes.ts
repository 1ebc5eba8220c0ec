import { LOOKS } from '../engine/screen/theme.ts';
import { NO_THEME, type Theme, themeOf } from '../wire/theme.ts';

export const THEMES: Record<string, Theme> = Object.fromEntries(LOOKS.map((look) => [look, themeOf(NO_THEME, look)]));
