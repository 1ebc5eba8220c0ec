import type { Theme, Tone } from '../../engine/screen/theme.ts';
import { type Colour, fromHex, mix } from './colour.ts';

type Palette = Record<keyof Theme, Colour>;

export const DREAD_STEPS = 5;

/** The game's colours as they stand now. Nothing is drawn before the first view fills them in. */
export const colours = {} as Palette;

/** The state of the show that every drawing follows, besides the colours. */
export const mood = {
  /** From 0 to `DREAD_STEPS`, and between two steps only while it changes. */
  dread: 0,
  /** Calm mode has no shakes and no flashes. */
  calm: false,
};

export const toneOf = (tone: Tone | undefined, otherwise: Tone = 'ink'): Colour => colours[tone ?? otherwise];

export const dreadStep = (dread: number): number => Math.ceil(dread * DREAD_STEPS - 0.001) || 0;

/** Takes the colours a share of the way from one palette to a theme. */
export function blendColours(from: Palette, theme: Theme, share: number): void {
  for (const name of Object.keys(theme) as (keyof Theme)[]) {
    colours[name] = mix(from[name], fromHex(theme[name]), share);
  }
}

/** The colour of an empty cell, a dark window or a ruled line. */
export const unlit = (): Colour => mix(colours.panel, colours.ink, 0.16);
