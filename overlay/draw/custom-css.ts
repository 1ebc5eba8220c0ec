import { colord } from 'colord';
import type { Palette } from '../../wire/palettes.ts';
import { FONT_ROLES, type FontRole } from '../../wire/theme.ts';
import { softwareContext } from './textures.ts';

export interface CustomCss {
  colors: Partial<Palette>;
  /** Lists of font families. */
  fonts: Partial<Record<FontRole, string>>;
}

/** Lets the browser read the colour, so that every way of writing one works. */
function hexOf(colour: string): string {
  const context = softwareContext();
  context.fillStyle = colour;
  context.fillRect(0, 0, 1, 1);
  const [r = 0, g = 0, b = 0] = context.getImageData(0, 0, 1, 1).data;
  return colord({ r, g, b }).toHex();
}

/** The `--doomcast-…` variables that are set on `:root` or `body`. As in CSS, one with a bad value is passed over. */
export function readCustomCss(colourNames: string[]): CustomCss {
  const style = getComputedStyle(document.body);
  const read = (names: readonly string[], prefix: string, property: string): [string, string][] =>
    names
      .map((name): [string, string] => [name, style.getPropertyValue(`--doomcast-${prefix}${name}`).trim()])
      .filter(([, value]) => CSS.supports(property, value));
  return {
    colors: Object.fromEntries(read(colourNames, '', 'color').map(([name, colour]) => [name, hexOf(colour)])),
    fonts: Object.fromEntries(read(FONT_ROLES, 'font-', 'font-family')),
  };
}

/** OBS adds a source's Custom CSS to the head, as a style element, only after the page has loaded. */
export function whenCustomCssChanges(listener: () => void): void {
  const observer = new MutationObserver(listener);
  observer.observe(document.head, { childList: true, subtree: true, characterData: true });
  observer.observe(document.documentElement, { childList: true, attributeFilter: ['style'] });
  observer.observe(document.body, { childList: true, attributeFilter: ['style'] });
}
