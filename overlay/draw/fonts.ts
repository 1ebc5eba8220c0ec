import type { FontRole } from '../../wire/theme.ts';
import { softwareContext } from './textures.ts';

export interface Typeface {
  /** As CSS's `font-family` lists them. */
  family: string;
  /** Brings a face whose letters run small up to the size of the others. */
  scale?: number;
}

export type Typefaces = Record<FontRole, Typeface>;

/** The typefaces as they stand now. The first view fills them in. */
export const typefaces: Typefaces = { display: { family: 'serif' }, text: { family: 'sans-serif' } };

const FACES = {
  /** This face is for names and verdicts. Each look's has one weight, and a show's own is never made bolder. */
  display: { role: 'display', weight: 500 },
  plain: { role: 'text', weight: 500 },
  bold: { role: 'text', weight: 700 },
} as const;

/** Nothing is smaller at 1080p, so that it can be read at 480p. */
export const SMALLEST = 24;

export interface Font {
  size: number;
  face?: keyof typeof FACES;
}

export function cssFont({ size, face = 'plain' }: Font, from = typefaces): string {
  const { role, weight } = FACES[face];
  const { family, scale = 1 } = from[role];
  return `${weight} ${size * scale}px ${family}`;
}

/** Loads the Latin letters. Other scripts load when they are first drawn. */
export const loadFonts = (from: Typefaces): Promise<unknown> =>
  Promise.allSettled(
    (['display', 'plain', 'bold'] as const).map((face) =>
      document.fonts.load(cssFont({ size: SMALLEST, face }, from), 'A1'),
    ),
  );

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
