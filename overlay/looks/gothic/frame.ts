import { BLACK, mix, WHITE } from '../../draw/colour.ts';
import { colours } from '../../draw/mood.ts';
import type { Frame } from '../art.ts';
import { type Brush, circle, repeated } from '../brush.ts';

const WINDOW = 'M4 96V44C4 24 20 11 40 3 60 11 76 24 76 44V96z';
const LEAD = 0x0b0809;

/** A window of stained glass. */
export const FRAME: Frame = {
  opening: WINDOW,
  bounds: [4, 3, 72, 93],
  backdrop(brush, colour, random) {
    const panes = 10 + 2 * Math.floor(random(0, 4));
    const ray = (pane: number, reach: number): string => {
      const turn = (pane / panes) * Math.PI * 2;
      return `${40 + Math.sin(turn) * reach} ${54 - Math.cos(turn) * reach}`;
    };
    for (let pane = 0; pane < panes; pane++) {
      brush.fill(
        `M40 54L${ray(pane, 90)} ${ray(pane + 1, 90)}z`,
        mix(colour, BLACK, random(0, 0.2) + (pane % 2) * 0.3),
      );
    }
    brush.stroke(repeated(panes, (pane) => `M40 54L${ray(pane, 90)}`) + circle(40, 54, 41), LEAD, 0.9, 0.8);
    brush.fill(circle(40, 54, 29), mix(colour, WHITE, 0.12));
    brush.glow(40, 52, 32, mix(colour, WHITE, 0.75), 0.85);
    brush.stroke(circle(40, 54, 29), LEAD, 1.1, 0.85);
  },
  finish(brush) {
    brush.glow(40, 50, 66, BLACK, 0, 0.4);
    brush.fill('M0 62L58 0h14L0 78z', WHITE, 0.06);
  },
  rim(brush, colour) {
    brush.stroke(WINDOW, LEAD, 6);
    brush.stroke(WINDOW, brush.sheen(mix(colour, WHITE, 0.4), colour, mix(colour, BLACK, 0.4)), 2.6);
    brush.stroke('M8.5 92V44C8.5 27 22 15.5 40 8 58 15.5 71.5 27 71.5 44V92z', colour, 0.5, 0.7);
    brush.fill('M0 95h80v5H0z', LEAD);
    brush.fill('M1 95.5h78l-1.5 3.5h-75z', mix(colour, BLACK, 0.15));
  },
};

const HOUSE = 'M6 96V52L20 33 32 49V36L50 6 68 36V49l5-7V27h7v7l14 18v44z';
const lancet = (x: number, y: number): string => `M${x - 4.5} ${y}v-9q0-4 4.5-7 4.5 3 4.5 7v9z`;

/** The house, with its windows lit. */
export function paintSign(brush: Brush): void {
  const lit = repeated(10, (place) => lancet(18 + (place % 5) * 16, place < 5 ? 71 : 91)) + circle(50, 38, 6.5);
  brush.fill(HOUSE, colours.ground);
  brush.inside(HOUSE, () => brush.glow(50, 76, 52, colours.doom, 0.28));
  brush.stroke(`${HOUSE}M50 6V1M20 33v-5M2 96h96`, colours.doom, 1.5);
  brush.fill(lit, brush.sheen(mix(colours.doom, WHITE, 0.5), colours.doom));
  const bars = repeated(5, (place) => `M${18 + place * 16} 54v38`);
  brush.stroke(`${bars}M12 64h76M12 84h76M50 31v14M43 38h14`, colours.ground, 0.8);
}
