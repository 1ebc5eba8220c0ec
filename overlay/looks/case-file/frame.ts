import { BLACK, type Colour, mix, WHITE } from '../../draw/colour.ts';
import { colours } from '../../draw/mood.ts';
import type { Frame } from '../art.ts';
import { type Brush, circle, EVERYWHERE, mirrored, repeated } from '../brush.ts';

const OPENING = 'M7 15l7-7h52l7 7v71l-7 7H14l-7-7z';
const OUTSIDE = 'M1 12h4V7h5V3h18V1h24v2h18v4h5v5h4v77h-4v5h-5v5H10v-5H5v-5H1z';
const SEPIA = 0x9a7140;

const brass = (brush: Brush, colour: Colour): CanvasGradient =>
  brush.sheen(mix(colour, WHITE, 0.55), mix(colour, BLACK, 0.3), mix(colour, WHITE, 0.25), mix(colour, BLACK, 0.5));

/** The wedges of a rising sun, which fan upwards from a point. */
function sunburst(x: number, y: number, rays: number, reach: number): string {
  const tip = (share: number): string =>
    `${x - Math.cos(share * Math.PI) * reach} ${y - Math.sin(share * Math.PI) * reach}`;
  return repeated(rays, (ray) => `M${x} ${y}L${tip((ray + 0.25) / rays)} ${tip((ray + 0.75) / rays)}z`);
}

/** A sepia photograph in deco brass. */
export const FRAME: Frame = {
  opening: OPENING,
  bounds: [7, 8, 66, 85],
  backdrop(brush, colour, random) {
    brush.fill(EVERYWHERE, mix(colour, 0xc8b48c, 0.45));
    brush.fill(sunburst(40, 93, 7 + 2 * Math.floor(random(0, 4)), 130), WHITE, 0.2);
    brush.glow(40, 50, 42, WHITE, 0.6);
  },
  finish(brush) {
    brush.tint('color', SEPIA, 0.8);
    brush.glow(40, 48, 60, 0x241405, 0, 0.5);
    brush.stroke('M19 8l-2 40M60 50l3 43M7 76l22 17', 0xfff3d6, 0.25, 0.3);
  },
  rim(brush, colour) {
    brush.stroke(OUTSIDE, BLACK, 2);
    brush.fill(OUTSIDE + OPENING, brass(brush, colour));
    brush.stroke(OPENING, BLACK, 1, 0.8);
    brush.stroke(mirrored('M76 18v65M40 96h22M52 5.5h14M40 3.5h8M40 5.5h6', 40), BLACK, 0.6, 0.6);
    brush.fill('M30 95a10 10 0 0 1 20 0z', brass(brush, colour));
    brush.fill(sunburst(40, 95, 5, 8.5), BLACK, 0.7);
  },
};

/** An eye in a rising sun, over tentacles. */
export function paintSign(brush: Brush): void {
  const metal = brass(brush, colours.accent);
  const tentacles =
    'M50 66c3 10 3 22 0 33M55 66c8 7 2 19 10 26 5 4 11-1 8-5-2-2-5-1-4 1M62 63c10 3 9 14 19 15 8 0 10-9 4-11-3-1-5 2-3 4';
  const eye = 'M22 56Q50 30 78 56 50 80 22 56z';
  brush.fill(sunburst(50, 56, 13, 49), metal);
  brush.stroke(mirrored(tentacles, 50), colours.ground, 5);
  brush.stroke(mirrored(tentacles, 50), colours.doom, 2.4);
  brush.stroke(eye, colours.ground, 9);
  brush.fill(eye, colours.ground);
  brush.stroke(eye, metal, 2.4);
  brush.fill(`${circle(50, 55.5, 10)}M50 47q5 8.5 0 17-5-8.5 0-17z`, colours.doom);
}
