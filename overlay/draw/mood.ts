import type { Theme } from '../../engine/screen/theme.ts';
import { type Colour, fromHex, mix } from './colour.ts';

type Palette = Record<keyof Theme, Colour>;

export const DREAD_STEPS = 5;

/** The game's colours as they stand now. Nothing is drawn before the first view fills them in. */
export const colours = {} as Palette;

/** What every drawing heeds beside the colours. */
export const mood = {
  /** From 0 to `DREAD_STEPS`, and between two steps only while it changes. */
  dread: 0,
  /** No shakes and no flashes. */
  calm: false,
};

export const dreadStep = (dread: number): number => Math.ceil(dread * DREAD_STEPS - 0.001) || 0;

/** Takes the colours a share of the way from one palette to a theme. */
export function blendColours(from: Palette, theme: Theme, share: number): void {
  for (const name of Object.keys(theme) as (keyof Theme)[]) {
    colours[name] = mix(from[name], fromHex(theme[name]), share);
  }
}

/** An empty cell, a dark window, a rule. */
export const unlit = (): Colour => mix(colours.panel, colours.ink, 0.16);
