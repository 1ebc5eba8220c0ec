import { BLACK, mix, WHITE } from '../draw/colour.ts';
import { colours } from '../draw/mood.ts';
import { type Brush, repeated } from './brush.ts';

const GREY = 0x808080;

const CLAW_MARKS = repeated(
  3,
  (place) => `M${58 + place * 7} ${44 + place * 9}q-8 20-33 ${36 - place * 4}q18-14 33 ${place * 4 - 36}z`,
);
const PULSE = 'M4 72h22l5-7 6 16 7-30 6 24 3-3h23';
const CRACKS =
  'M63 27l3-9-1-7 4-11M63 27l8 3 9-5M63 27l3 12 6 8 1 12 7 7M63 27l-3 15 2 11-5 16 1 9-5 22M63 27l-9-3-8-6-14-1-32-9M63 27l-5-9v-7l-6-11M58 18l6 3M69 29l-4 6-4 2M57 69l-9 7-12 3-7 9';
const RIBBON = 'M0 60v17l30 23h22z';

/** What each state lays over a portrait, in its 80 by 100 units. Each has a shape, so that colour is not the only sign. */
export const PORTRAIT_STATES = {
  /** Claw marks, with blood rising behind them. */
  wounded(brush: Brush): void {
    brush.glow(62, 96, 58, mix(colours.bad, BLACK, 0.45), 0.8);
    brush.stroke(CLAW_MARKS, BLACK, 3.4, 0.85);
    brush.stroke(CLAW_MARKS, colours.bad, 1.2);
    brush.fill(CLAW_MARKS, colours.bad);
  },
  /** Dim, with a faint pulse. */
  unconscious(brush: Brush): void {
    brush.tint('saturation', GREY, 0.6);
    brush.glow(40, 40, 60, BLACK, 0.4, 0.8);
    brush.stroke(PULSE, BLACK, 6, 0.7);
    brush.stroke(PULSE, colours.bad, 2.8);
  },
  /** Grey and shattered, under a mourning ribbon. */
  dead(brush: Brush): void {
    brush.tint('saturation', GREY);
    brush.glow(40, 45, 62, BLACK, 0.05, 0.6);
    brush.stroke(CRACKS, BLACK, 1, 0.85);
    brush.moved({ x: 0.4, y: 0.35 }, () => brush.stroke(CRACKS, WHITE, 0.4, 0.85));
    brush.fill(RIBBON, BLACK);
    brush.stroke(RIBBON, colours.ink, 1.2);
  },
};
