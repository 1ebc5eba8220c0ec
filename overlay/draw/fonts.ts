import { softwareContext } from './textures.ts';

const FACES = {
  /** This face is for names and verdicts. */
  display: '700 {}px Figures, "Cormorant SC", serif',
  plain: '500 {}px "Barlow Semi Condensed", sans-serif',
  bold: '700 {}px "Barlow Semi Condensed", sans-serif',
} as const;

/** Nothing is smaller at 1080p, so that it can be read at 480p. */
export const SMALLEST = 24;

export interface Font {
  size: number;
  face?: keyof typeof FACES;
}

export const cssFont = ({ size, face = 'plain' }: Font): string => FACES[face].replace('{}', String(size));

/** Loads the Latin letters. Other scripts load when they are first drawn. */
export const loadFonts = (): Promise<unknown> =>
  Promise.allSettled(Object.values(FACES).map((font) => document.fonts.load(font.replace('{}', '24'), 'A1')));

let ruler: CanvasRenderingContext2D | undefined;

export function widthOf(text: string, font: Font): number {
  ruler ??= softwareContext();
  ruler.font = cssFont(font);
  return ruler.measureText(text).width;
}

/** Takes as many whole letters from the start as fit, and at least one. */
function head(text: string, font: Font, width: number): string {
  let taken = '';
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    if (taken && widthOf(taken + segment, font) > width) break;
    taken += segment;
  }
  return taken;
}

/** Shrinks a line to fit, as far as `least`, and then cuts it short. */
export function fit(text: string, font: Font, width: number, least = font.size): { text: string; size: number } {
  const natural = widthOf(text, font);
  if (natural <= width) return { text, size: font.size };
  const size = Math.floor((font.size * width) / natural);
  if (size >= least) return { text, size };
  return { text: `${head(text, { ...font, size: least }, width - least).trimEnd()}…`, size: least };
}

/** Breaks at spaces, or anywhere in a word longer than a line. The last line takes the rest, cut short. */
export function wrap(text: string, font: Font, width: number, most: number): string[] {
  const rest = text.trim();
  if (!rest) return [];
  if (most === 1 || widthOf(rest, font) <= width) return [fit(rest, font, width).text];
  let line = '';
  for (const word of rest.split(/(?=\s)/)) {
    if (widthOf(line + word, font) > width) break;
    line += word;
  }
  line ||= head(rest, font, width);
  return [line, ...wrap(rest.slice(line.length), font, width, most - 1)];
}
