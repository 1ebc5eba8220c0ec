import { type Palette, readable } from '../../../wire/palettes.ts';

/** A little over WCAG's 4.5, for text on a button that is lit by the pointer. */
const LEAST_CONTRAST = 5.4;

export function applyTheme(colours: Palette): void {
  const { style } = document.documentElement;
  for (const [name, colour] of Object.entries(readable(colours, LEAST_CONTRAST)))
    style.setProperty(`--${name}`, colour);
}
