import { colord, extend } from 'colord';
import a11y from 'colord/plugins/a11y';
import type { Look, Tone } from '../engine/screen/theme.ts';

extend([a11y]);

/** Colours, each as `#rrggbb`. A show may pick any, so screens pass them through `readable`. */
export interface Palette extends Record<Tone, string> {
  ground: string;
  panel: string;
  /** Frames, rules and titles. */
  accent: string;
  /** What creeps in from the edges as dread rises. */
  edge: string;
}

export const PALETTES: Record<Look, Palette> = {
  gothic: {
    ground: '#0d0b0e',
    panel: '#19151b',
    ink: '#ece3d0',
    muted: '#a79f94',
    good: '#d9b464',
    bad: '#e0434b',
    mind: '#a590f0',
    doom: '#ff6a2b',
    accent: '#d9b464',
    edge: '#2a0703',
  },
  'case-file': {
    ground: '#07110e',
    panel: '#10201b',
    ink: '#efe7cf',
    muted: '#a3b0a0',
    good: '#dcb85f',
    bad: '#ef6a5b',
    mind: '#8fc7e8',
    doom: '#62e39a',
    accent: '#dcb85f',
    edge: '#02200f',
  },
  'security-tape': {
    ground: '#0c0e0c',
    panel: '#171a16',
    ink: '#f1f6f2',
    muted: '#a3ab9c',
    good: '#8fe0c4',
    bad: '#f0625a',
    mind: '#b3a6f5',
    doom: '#dcd83e',
    accent: '#dcd83e',
    edge: '#232305',
  },
  woodcut: {
    ground: '#17110a',
    panel: '#2b2114',
    ink: '#f1e2bd',
    muted: '#bda883',
    good: '#b9cf7e',
    bad: '#f4765f',
    mind: '#9cc3dc',
    doom: '#e6a93c',
    accent: '#e6a93c',
    edge: '#1f1405',
  },
};

/** WCAG 2's least contrast for small text. */
const LEAST_CONTRAST = 4.5;
/** A ground has this contrast with white, which leaves room above it for tones that differ from one another. */
const GROUND_CONTRAST = 13;

/** Changes a colour's lightness, and keeps its hue, until it suits. */
function shade(colour: string, way: 'lighten' | 'darken', suits: (shade: string) => boolean): string {
  let shaded = colour;
  for (let amount = 1; amount <= 100 && !suits(shaded); amount++)
    shaded = colord(colour)
      [way](amount / 100)
      .toHex();
  return shaded;
}

/**
 * Darkens the two grounds until they are dark, and lightens the tones and the accent until they have this contrast on
 * both. A colour that is readable already stays as it is.
 */
export function readable({ ground, panel, edge, ...tones }: Palette, least = LEAST_CONTRAST): Palette {
  const darkened = (colour: string): string =>
    shade(colour, 'darken', (each) => colord(each).contrast('#ffffff') >= GROUND_CONTRAST);
  const grounds = { ground: darkened(ground), panel: darkened(panel) };
  const standsOut = (tone: string): boolean =>
    Object.values(grounds).every((behind) => colord(tone).contrast(behind) >= least);
  const lightened = Object.entries(tones).map(([name, tone]) => [name, shade(tone, 'lighten', standsOut)]);
  return { ...Object.fromEntries(lightened), ...grounds, edge };
}
