import { BLACK, mix, WHITE } from '../../draw/colour.ts';
import { colours } from '../../draw/mood.ts';
import { seededRandom } from '../../draw/random.ts';
import type { Frame } from '../art.ts';
import { type Brush, circle, EVERYWHERE, mirrored, repeated } from '../brush.ts';

const CARD = 'M7 1h66a6 6 0 0 1 6 6v86a6 6 0 0 1-6 6H7a6 6 0 0 1-6-6V7a6 6 0 0 1 6-6z';
const OPENING = 'M5 13h70v73H5z';
const PRINT = 0x141814;

/** An ID badge. */
export const FRAME: Frame = {
  opening: OPENING,
  bounds: [5, 13, 70, 73],
  /** The wall that a suspect is measured against. */
  backdrop(brush, colour) {
    brush.fill(EVERYWHERE, mix(colour, WHITE, 0.22));
    brush.glow(40, 46, 46, WHITE, 0.6);
    brush.stroke(
      repeated(7, (mark) => `M0 ${20 + mark * 10}h80M0 ${25 + mark * 10}h11M69 ${25 + mark * 10}h11`),
      PRINT,
      0.5,
      0.4,
    );
  },
  finish(brush) {
    brush.tint('color', 0x86a078, 0.3);
    brush.stroke(
      repeated(37, (line) => `M0 ${13.5 + line * 2}h80`),
      BLACK,
      0.6,
      0.16,
    );
    brush.fill('M0 68h80v3H0z', WHITE, 0.12);
  },
  rim(brush, colour) {
    const random = seededRandom('bar code');
    brush.stroke(CARD, BLACK, 2);
    brush.fill(CARD + OPENING, brush.sheen(0xf6faf5, 0xc3cabf));
    brush.inside(CARD, () => brush.fill('M0 0h80v11H0z', colour));
    brush.stroke('M32 6h16', PRINT, 3.6);
    brush.stroke(OPENING, PRINT, 0.7);
    brush.fill(
      repeated(18, (bar) => `M${6 + bar * 2.6} 88.5h${random(0.5, 2.1)}v7.5H${6 + bar * 2.6}z`),
      PRINT,
    );
    brush.fill('M62 88.5h12v7.5H62z', mix(colour, BLACK, 0.2));
  },
};

/** A corridor in a viewfinder, with someone in the door at its end. */
export function paintSign(brush: Brush): void {
  const screen = 'M4 12h92v76H4z';
  brush.fill(screen, colours.ground);
  brush.inside(screen, () => {
    brush.glow(50, 52, 44, colours.accent, 0.4);
    brush.stroke(
      mirrored('M96 12L62 32v38l34 18M50 32h12M50 70h12M72 36v39M82 33v47M72 36l10-3', 50),
      colours.ink,
      0.8,
      0.7,
    );
    brush.fill('M38 16h24l-2 4H40zM43 25h14l-1 2H44z', colours.ink);
    brush.fill('M42 38h16v32H42z', colours.accent);
    brush.fill('M42 70h16l12 18H30z', colours.accent, 0.3);
    brush.fill(mirrored('M50 42c3 0 3 6 1 7l3 2 1 13h-1l-1.5-10V70h-1.5L50 60', 50), BLACK);
    brush.stroke(
      repeated(26, (line) => `M0 ${13 + line * 3}h100`),
      BLACK,
      0.7,
      0.3,
    );
  });
  brush.stroke(mirrored('M84 12h12v12M84 88h12V76', 50), colours.ink, 2.4);
  brush.fill(circle(14, 22, 3.6), colours.bad);
}
