import { mix, WHITE } from '../../draw/colour.ts';
import { colours } from '../../draw/mood.ts';
import type { RandomBetween } from '../../draw/random.ts';
import { seededRandom } from '../../draw/random.ts';
import type { Frame } from '../art.ts';
import { type Brush, circle, EVERYWHERE, repeated } from '../brush.ts';
import { INK, PARCHMENT, WAX } from './inks.ts';

const SHEET =
  'M2 2l14-1 9 1.5L43 1l20 1 15-1 1 17-1.2 13L79 52l-1 22 1 23-19 1-13-1-21 1.5L1 97l1.2-20L1 58l1.3-24L1 17z';
const OPENING = 'M7 7.5l31-.7 35 .5.5 42-.5 42.5-36 .6-30-.6-.6-44z';
const SEAL = 'M66 75c5-1 8 2 10 5 4 3 3 8 2 11 0 5-5 7-9 8-4 1-9 0-11-4-4-3-4-8-2-12 1-5 5-8 10-8z';

/** Cuts that spread from a point, each widening as it goes. */
function rays(x: number, y: number, count: number, inner: number, outer: number, random: RandomBetween): string {
  const at = (ray: number, reach: number): string => {
    const turn = (ray / count) * Math.PI * 2;
    return `${x + Math.sin(turn) * reach} ${y - Math.cos(turn) * reach}`;
  };
  return repeated(
    count,
    (ray) => `M${at(ray, inner * random(0.9, 1.2))}L${at(ray - 0.3, outer)} ${at(ray + 0.3, outer)}z`,
  );
}

/** A print with a wax seal. */
export const FRAME: Frame = {
  opening: OPENING,
  bounds: [6, 6, 68, 87],
  backdrop(brush, colour, random) {
    brush.fill(EVERYWHERE, mix(colour, PARCHMENT, 0.25));
    brush.fill(circle(40, 53, 27), mix(colour, WHITE, 0.72));
    brush.fill(rays(40, 53, 28 + 8 * Math.floor(random(0, 3)), 27, 66, random), INK);
  },
  finish(brush) {
    const random = seededRandom('wear');
    brush.tint('saturation', INK, 0.2);
    brush.tint('multiply', mix(PARCHMENT, WHITE, 0.3));
    const hatching = repeated(32, (line) => {
      const y = 6 + line * 2.8;
      return `M6 ${y}l${random(3, 12)} 0L6 ${y + 1.4}zM74 ${y}l${-random(3, 12)} 0L74 ${y + 1.4}z`;
    });
    brush.fill(hatching, INK, 0.8);
    brush.stroke(
      repeated(40, () => `M${random(6, 70)} ${random(6, 92)}h${random(0.5, 4)}`),
      PARCHMENT,
      0.25,
      0.3,
    );
  },
  rim(brush, colour) {
    brush.stroke(SHEET, INK, 1.6);
    brush.fill(SHEET + OPENING, brush.sheen(PARCHMENT, mix(PARCHMENT, colour, 0.6)));
    brush.stroke(OPENING, INK, 2.4);
    brush.stroke(SEAL, INK, 1.4, 0.7);
    brush.fill(SEAL, WAX);
    brush.stroke(circle(67, 87, 7.5), mix(WAX, INK, 0.5), 1.2);
    brush.stroke('M59 82a10 10 0 0 1 8-5', WHITE, 0.8, 0.4);
    brush.fill('M68 82a5 5 0 1 0 3.5 7.5A4.4 4.4 0 0 1 68 82z', mix(WAX, INK, 0.55));
  },
};

/** A candle under the moon. */
export function paintSign(brush: Brush): void {
  const disc = circle(50, 50, 47);
  brush.fill(disc, INK);
  brush.inside(disc, () => brush.fill(rays(54, 40, 40, 15, 70, seededRandom('sign')), colours.accent, 0.55));
  brush.stroke(disc, PARCHMENT, 2.4);
  const moon = 'M44 12A38 38 0 1 0 85 66 33 33 0 0 1 44 12z';
  const candle = 'M47 52c4 2 10 2 14 0v24h7c0 4-6 6-14 6s-14-2-14-6h7z';
  const flame =
    'M55 22c1 8 7 12 7 19 0 5-4 8-8 8s-8-3-8-8c0-6 7-10 9-19zM54 37c-2 3-3 4-3 6a3 3 0 0 0 6 0c0-2-1-3-3-6z';
  for (const [path, colour] of [
    [moon, PARCHMENT],
    [candle, WAX],
    [flame, colours.accent],
  ] as const) {
    brush.stroke(path, INK, 3);
    brush.fill(path, colour);
  }
  brush.stroke(`${repeated(6, (cut) => `M${14 + cut * cut * 0.5} ${48 + cut * 5.5}h7`)}M51 55v9M57 55v5`, INK, 1);
}
