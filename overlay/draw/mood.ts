import type { Look, Tone } from '../../engine/screen/theme.ts';
import type { Palette } from '../../wire/palettes.ts';
import { type Colour, mix } from './colour.ts';

export const DREAD_STEPS = 5;

/** The show's colours as they stand now. Nothing is drawn before the first view fills them in. */
export const colours = {} as Record<keyof Palette, Colour>;

/** The state of the show that every drawing follows, besides the colours. */
export const mood = {
  look: 'gothic' as Look,
  /** A media id. */
  logo: null as string | null,
  /** Calm mode has no shakes and no flashes. */
  calm: false,
};

export const colourOf = (tone: Tone | undefined, otherwise: Tone = 'ink'): Colour => colours[tone ?? otherwise];

export const dreadStep = (dread: number): number => Math.ceil(dread * DREAD_STEPS - 0.001) || 0;

/** The colour of an empty cell, a dark window or a ruled line. */
export const unlit = (): Colour => mix(colours.panel, colours.ink, 0.16);
