import type { Tone } from '../../engine/screen/theme.ts';
import type { Chip, Chips } from '../../engine/screen/widgets.ts';
import type { Change } from '../draw/animated-surface.ts';
import { isLight, mix, WHITE } from '../draw/colour.ts';
import { easeIn, phase } from '../draw/easing.ts';
import { SMALLEST, widthOf } from '../draw/fonts.ts';
import { colourOf, colours } from '../draw/mood.ts';
import type { Pen } from '../draw/pen.ts';
import { type DrawWidget, drawLabel, labelWidthOf, ROW } from './widget.ts';

const FONT = { size: SMALLEST, face: 'bold' } as const;
const SIDE = 29;
const GAP = 5;
/** The share of a change at which a new chip hits its place. */
export const IMPACT = 0.28;

const widthOfChip = ({ text, shape }: Chip): number => Math.max(SIDE, widthOf(text, FONT) + (shape ? 8 : 18));

/** Draws a chip around the origin. A spent one is hollow, and a spent word is struck through as well. */
function drawChip(pen: Pen, { text, shape, dim, tone }: Chip, width: number, inherited?: Tone): void {
  const colour = colourOf(tone ?? inherited);
  const radius = shape === 'square' ? 2 : shape === 'round' ? SIDE / 2 : 7;
  const outline = [-width / 2, -SIDE / 2, width, SIDE] as const;
  const solid = shape && !dim;
  const fill = solid ? mix(colour, WHITE, isLight(colour) ? 0 : 0.12) : mix(colours.ground, colour, dim ? 0 : 0.18);
  pen.box(...outline, { colour: fill }, radius);
  const spentWord = dim && !shape;
  const rim = spentWord ? { colour: colours.muted, alpha: 0.4 } : { colour, alpha: 0.85 };
  if (!solid) pen.box(...outline, { ...rim, stroke: 1.5 }, radius);
  const ink = solid ? colours.ground : dim ? colours.muted : mix(colour, colours.ink, 0.3);
  pen.write(text, 0, 8.5, { ...FONT, face: shape ? 'bold' : 'plain', colour: ink, align: 'centre', within: width - 4 });
  if (spentWord) pen.line([6 - width / 2, 2, width / 2 - 6, 2], { colour: colours.muted, stroke: 1.5 });
}

interface Flow {
  /** Where the first row starts, where later ones do, and where all end. */
  start: number;
  indent: number;
  end: number;
  tone?: Tone;
}

/** Draws chips in rows. A new one is slammed into its place. Gives their height. */
export function drawChips(pen: Pen, { now, before, share, loud }: Change<Chip[]>, flow: Flow): number {
  const old = before.map(({ text }) => text);
  let [x, y] = [flow.start, 0];
  for (const chip of now) {
    const width = Math.min(widthOfChip(chip), flow.end - flow.indent);
    if (x + width > flow.end + 0.5) [x, y] = [flow.indent, y + ROW];
    const known = old.indexOf(chip.text);
    if (known >= 0) old.splice(known, 1);
    const arrived = known >= 0 ? 1 : phase(share, 0, IMPACT);
    const centre = { x: x + width / 2, y: y + ROW / 2 };
    const struck = known < 0 && loud ? phase(share, IMPACT, 0.9) : 0;
    if (struck > 0 && struck < 1) {
      const ink = { colour: colourOf(chip.tone ?? flow.tone), alpha: 1 - struck };
      pen.glow(centre.x, centre.y, width / 2 + 50, 50, ink);
      pen.disc(centre.x, centre.y, 16 + 30 * struck, { ...ink, stroke: 3 });
    }
    const scale = loud ? 1 + (chip.shape ? 2.2 : 0.5) * (1 - easeIn(arrived)) : 1;
    pen.posed({ ...centre, scale, alpha: arrived }, () => drawChip(pen, chip, width, flow.tone));
    x += width + GAP;
  }
  return y + ROW;
}

export const chips: DrawWidget<Chips> = (pen, change, { width }) => {
  const { now, before } = change;
  if (now.chips.length === 0) return 0;
  // The chips speak for themselves where their label would push the first of them off its row.
  const labelled = labelWidthOf(now.label);
  const start = labelled + widthOfChip(now.chips[0] as Chip) <= width ? labelled : 0;
  if (start) drawLabel(pen, now.label, start);
  return drawChips(
    pen,
    { ...change, now: now.chips, before: before.chips },
    { start, indent: 0, end: width, tone: now.tone },
  );
};
