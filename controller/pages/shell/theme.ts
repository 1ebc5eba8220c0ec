import { readable } from '../../../wire/palettes.ts';
import type { Theme } from '../../../wire/theme.ts';

/** A little over WCAG's 4.5, for text on a button that is lit by the pointer. */
const LEAST_CONTRAST = 5.4;

export function applyTheme({ look, colors }: Theme): void {
  const { style, dataset } = document.documentElement;
  dataset.look = look;
  for (const [name, colour] of Object.entries(readable(colors, LEAST_CONTRAST))) style.setProperty(`--${name}`, colour);
}
