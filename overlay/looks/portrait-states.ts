import { BLACK, mix, WHITE } from '../draw/colour.ts';
import { colours } from '../draw/mood.ts';
import { type Brush, repeated } from './brush.ts';

const GREY = 0x808080;

const CLAW_MARKS = repeated(
  3,
  (place) => `M${58 + place * 7} ${44 + place * 9}q-8 20-33 ${36 - place * 4}q18-14 33 ${place * 4 - 36}z`,
);
const SLEEP = 'M26 63h15L26 79h15M47 52h11L47 64h11M57 37h8l-8 9h8';
const CRACKS =
  'M58 30l5-11-2-8 5-11M58 30l9 2 13-6M58 30l4 13 8 8 2 11 8 6M58 30l-5 14 3 12-9 15 2 13-6 16M58 30l-11 1-9-6-13 2-25-9M58 30l-7-11 1-7-7-12M51 19l12 0 4 13-5 11-9 1-6-13zM47 71l-13 3-8 8M70 51l-14 5';
const RIBBON = 'M80 60v17L50 100H28z';

/** What each state lays over a portrait, in its 80 by 100 units. Each has a shape, so that colour is not the only sign. */
export const PORTRAIT_STATES = {
  /** Claw marks, with blood rising behind them. */
  wounded(brush: Brush): void {
    brush.glow(62, 96, 58, mix(colours.bad, BLACK, 0.45), 0.8);
    brush.stroke(CLAW_MARKS, BLACK, 3.4, 0.85);
    brush.stroke(CLAW_MARKS, colours.bad, 1.2);
    brush.fill(CLAW_MARKS, colours.bad);
  },
  /** Dim, and asleep. */
  unconscious(brush: Brush): void {
    brush.tint('saturation', GREY, 0.6);
    brush.glow(40, 40, 60, BLACK, 0.4, 0.8);
    brush.stroke(SLEEP, BLACK, 6, 0.7);
    brush.stroke(SLEEP, colours.ink, 2.8);
  },
  /** Grey and shattered, under a mourning ribbon. */
  dead(brush: Brush): void {
    brush.tint('saturation', GREY);
    brush.glow(40, 45, 62, BLACK, 0.05, 0.6);
    brush.stroke(CRACKS, BLACK, 1.3, 0.85);
    brush.moved({ x: 0.6, y: 0.5 }, () => brush.stroke(CRACKS, WHITE, 0.55, 0.85));
    brush.fill(RIBBON, BLACK);
    brush.stroke(RIBBON, colours.ink, 1.2);
  },
};
