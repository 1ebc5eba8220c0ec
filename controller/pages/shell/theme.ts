import type { Theme } from '../../../wire/theme.ts';

/** A little over WCAG's 4.5, for text on a button that is lit by the pointer. */
const LEAST_CONTRAST = 5.4;

const channels = (colour: string): number[] => [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));

/** WCAG 2's relative luminance. */
function luminance(rgb: number[]): number {
  const [red = 0, green = 0, blue = 0] = rgb.map((each) =>
    each <= 10 ? each / 3294 : ((each / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** A tone that reads well at the overlay's size may be too dark for small text, so it is lightened until it is not. */
function readable(tone: string, panel: string): string {
  const least = LEAST_CONTRAST * (luminance(channels(panel)) + 0.05) - 0.05;
  let rgb = channels(tone);
  for (let step = 0; step < 40 && luminance(rgb) < least; step++) rgb = rgb.map((each) => Math.min(255, each + 4));
  return `rgb(${rgb.join(' ')})`;
}

export function applyTheme({ look, colors: { ground, panel, edge: _, ...tones } }: Theme): void {
  const { style, dataset } = document.documentElement;
  dataset.look = look;
  for (const [name, colour] of Object.entries({ ground, panel })) style.setProperty(`--${name}`, colour);
  for (const [name, tone] of Object.entries(tones)) style.setProperty(`--${name}`, readable(tone, panel));
}
