import type { Effect } from '../../engine/screen/beats.ts';
import { type Colour, mix, WHITE } from '../draw/colour.ts';
import { easeIn, easeOut, lerp, phase } from '../draw/easing.ts';
import { colours } from '../draw/mood.ts';
import type { Pen } from '../draw/pen.ts';
import { drawScratch } from '../widgets/tally.ts';

/** Draws around the origin, about 100 high, a share of the way through its arrival. */
type Emblem = (pen: Pen, colour: Colour, share: number) => void;

const around = (count: number, point: (share: number) => number[]): number[] =>
  Array.from({ length: count + 1 }, (_, index) => point(index / count)).flat();

function drawEye(pen: Pen, colour: Colour, open: number): void {
  const lid = (height: number, way: number): number[] =>
    around(16, (share) => [way * lerp(-70, 70, share), height * Math.sin(share * Math.PI)]);
  const upper = lerp(26, -36, open);
  const outline = [...lid(upper, 1), ...lid(lerp(26, 34, open), -1)];
  pen.shape(outline, { colour: mix(colours.ground, colour, 0.22) });
  const iris = phase(open, 0.35, 1);
  pen.posed({ y: 22 * (1 - open), alpha: iris, scale: Math.max(0.01, open) }, () => {
    pen.disc(0, 0, 27, { colour });
    pen.glow(0, 0, 27, 27, { colour: WHITE, alpha: 0.55 });
    pen.diamond(0, 0, 8, 25, { colour: colours.ground });
  });
  pen.shape(outline, { colour, stroke: 4 });
  for (const lash of [-2, -1, 0, 1, 2]) {
    const y = upper * Math.cos(lash * 0.52);
    pen.line([lash * 23, y + lerp(7, -7, open), lash * 28, y + lerp(20, -20, open)], { colour, stroke: 3 });
  }
}

const gashes =
  (lean: number): Emblem =>
  (pen, colour, share) => {
    for (const gash of [-1, 0, 1]) {
      const start = (gash + 1) * 0.14;
      drawScratch(
        pen,
        [gash * 30 + lean, -48, gash * 30 - lean, 48],
        14,
        colour,
        easeOut(phase(share, start, start + 0.25)),
      );
    }
  };

export const EMBLEMS: Partial<Record<Effect, Emblem>> = {
  omen: (pen, colour, share) => drawEye(pen, colour, easeOut(share)),
  tempt: (pen, colour, share) => drawEye(pen, colour, 0.7 * easeOut(share)),
  fall: (pen, colour, share) => drawEye(pen, colour, 1 - easeIn(share)),
  doom: gashes(5),
  wound: gashes(30),

  relief(pen, colour, share) {
    const flame = around(20, (turn) => [
      18 * Math.sin(turn * Math.PI * 2) * Math.sin(turn * Math.PI),
      -30 - 28 * Math.cos(turn * Math.PI * 2),
    ]);
    pen.box(-14, 20, 28, 32, { colour: colours.ink }, 3);
    pen.posed({ y: 16, scale: Math.max(0.01, easeOut(share)) }, () => {
      pen.shape(flame, { colour });
      pen.glow(0, -16, 12, 18, { colour: WHITE });
    });
  },

  death(pen, colour, share) {
    pen.posed({ y: 14 * (1 - easeOut(share)) }, () => {
      const bone = { colour: mix(colours.ground, colours.ink, easeOut(share)) };
      const hollow = { colour: colours.ground };
      pen.box(-40, -50, 80, 76, bone, 38);
      pen.box(-24, 10, 48, 38, bone, 9);
      for (const side of [-1, 1]) {
        pen.disc(side * 18, -4, 13, hollow);
        pen.glow(side * 18, -4, 11, 11, { colour, alpha: 1 - phase(share, 0.6, 1) * 0.5 });
      }
      pen.shape([0, 8, 7, 23, -7, 23], hollow);
      for (const tooth of [-12, 0, 12]) pen.box(tooth - 1.5, 33, 3, 16, hollow);
    });
  },
};
