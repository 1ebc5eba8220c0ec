import { look } from '../looks/index.ts';
import { type Colour, mix } from './colour.ts';
import { colours } from './mood.ts';
import type { Pen } from './pen.ts';
import type { Size } from './surface.ts';

/** The accent at rest, so that a ground with a colour of its own stands out. */
const trim = (): Colour => mix(colours.ground, colours.accent, 0.55);

/** The dark ground of a nameplate or any other box. */
export const drawBackground = (pen: Pen, size: Size, accent = trim()): void => look().grounds.box(pen, size, accent);

/** The ground of a nameplate that runs along the foot of a camera. */
export const drawCameraBand = (pen: Pen, size: Size, accent = trim()): void => look().grounds.band(pen, size, accent);

/** The ground of a roll's or a banner's words, which stand beside a face for a few seconds. */
export const drawCaptionGround = (pen: Pen, size: Size, accent = trim()): void =>
  look().grounds.caption(pen, size, accent);

/** The light ground of a card. It gives the colour to write on it in. */
export const drawPaper = (pen: Pen, size: Size): Colour => look().grounds.paper(pen, size);
