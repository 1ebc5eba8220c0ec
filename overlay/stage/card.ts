import type { CardBeat } from '../../engine/screen/beats.ts';
import { PACE } from '../../wire/cue.ts';
import { BLACK, type Colour } from '../draw/colour.ts';
import { easeInOut, easeOut, phase, swell } from '../draw/easing.ts';
import { type Font, SMALLEST, wrap } from '../draw/fonts.ts';
import { colourOf, colours } from '../draw/mood.ts';
import { animate } from '../draw/motion.ts';
import type { Pen } from '../draw/pen.ts';
import { type Size, Surface } from '../draw/surface.ts';
import { itemOf, type StageItem } from './stage-item.ts';

const WIDTH = 800;
const INNER = WIDTH - 120;
const KICKER = { size: 32, face: 'bold', within: INNER, least: 24 } as const;
/** Its face shows when it is edge on, six tenths of the way through. */
const TURN_MS = PACE.turn / 0.6;

function drawStock(pen: Pen, { width, height }: Size, colour: Colour): void {
  pen.box(0, 0, width, height, { colour: BLACK, alpha: 0.2, stroke: 14 }, 20);
  pen.box(0, 0, width, height, { colour: colours.ground }, 20);
  pen.glow(width / 2, height * 0.36, width / 2, height * 0.36, { colour, alpha: 0.14 });
  pen.box(0, 0, width, height, { colour, stroke: 3 }, 20);
  pen.box(16, 16, width - 32, height - 32, { colour, stroke: 1.5, alpha: 0.5 });
  for (const x of [16, width - 16]) for (const y of [16, height - 16]) pen.diamond(x, y, 8, 8, { colour });
}

/** Sets text at the first size that keeps it to `most` lines, or else at the last. Nothing is cut off. */
function setText(
  text: string,
  face: Font['face'],
  [size = SMALLEST, ...smaller]: number[],
  most: number,
): [Font, string[]] {
  const font = { size, face };
  const lines = text.split('\n').flatMap((paragraph) => wrap(paragraph, font, INNER, Number.POSITIVE_INFINITY));
  return lines.length > most && smaller.length ? setText(text, face, smaller, most) : [font, lines];
}

/** A card that is dealt face down, and then turned over. */
export function showCard(parent: HTMLElement, { kicker, title, body, tone }: CardBeat): StageItem {
  const [titleFont, titles] = setText(title, 'display', [64, 52, 42], 2);
  const [bodyFont, lines] = setText(body, 'plain', [32, 28, SMALLEST], 8);
  const [titleLine, bodyLine] = [titleFont.size - 2, bodyFont.size + 9];
  const rule = 104 + titles.length * titleLine;
  const height = rule + lines.length * bodyLine + 62;
  const size = { width: WIDTH, height };
  let faceUp = false;

  const draw = (pen: Pen): void => {
    const colour = colourOf(tone, 'doom');
    const centred = { align: 'centre', colour: colours.ink } as const;
    drawStock(pen, size, colour);
    if (!faceUp) {
      for (const reach of [0.1, 0.22, 0.34])
        pen.diamond(WIDTH / 2, height / 2, height * reach, height * reach, { colour, stroke: 3 });
      return;
    }
    pen.write(kicker.toUpperCase(), WIDTH / 2, 68, { ...centred, ...KICKER, colour });
    pen.writeLines(titles, WIDTH / 2, 74 + titleLine, titleLine, { ...centred, ...titleFont });
    pen.line([WIDTH / 2 - 110, rule, WIDTH / 2 + 110, rule], { colour, stroke: 1.5 });
    pen.diamond(WIDTH / 2, rule, 7, 7, { colour });
    pen.writeLines(lines, WIDTH / 2, rule + 50, bodyLine, { ...centred, ...bodyFont });
  };
  const surface = new Surface(parent, draw, 10);
  const motion = animate(TURN_MS, (share) => {
    const turned = easeInOut(phase(share, 0.2, 1));
    if (turned >= 0.5 && !faceUp) {
      faceUp = true;
      surface.repaint();
    }
    const y = 40 * (1 - easeOut(phase(share, 0, 0.4)));
    surface.pose({ y, squeeze: Math.abs(Math.cos(turned * Math.PI)), scale: 1 + 0.06 * swell(turned) });
  });
  return { ...itemOf(surface, size, motion), dense: bodyFont.size < 32 };
}
