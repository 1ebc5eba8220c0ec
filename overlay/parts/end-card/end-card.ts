import type { RecapCard } from '../../../wire/recap.ts';
import { drawBackground } from '../../draw/background.ts';
import { easeInOut, easeOut, phase } from '../../draw/easing.ts';
import { SMALLEST } from '../../draw/fonts.ts';
import { colours } from '../../draw/mood.ts';
import type { Pen } from '../../draw/pen.ts';
import { SMALL } from '../../widgets/widget.ts';
import type { BoxDrawing } from '../box.ts';
import { drawChart, lastValueOf, linesShown } from './chart.ts';
import { drawSpreads, MOST_SPREADS, spreadInWords } from './spreads.ts';

/** The charts are drawn in when `drawn` turns true. */
export type EndCard = RecapCard & { drawn: boolean };

/** At its fullest it is nearly square, so it fits the picture upright or on its side with no text made smaller. */
const WIDTH = 1008;
const MARGIN = 40;
const INNER = WIDTH - MARGIN * 2;
const FACT_PITCH = 76;

export const endCardInWords = ({ title, chart, facts, spreads }: RecapCard): string[] => [
  title,
  ...chart.lines.map((line) => `${line.name}: ${chart.label} ${lastValueOf(line)}`),
  ...facts.map(({ label, value }) => `${label}: ${value}`),
  ...spreads.map(spreadInWords),
];

function drawHeading(pen: Pen, heading: string, leftOut: number): void {
  const width = pen.write(heading.toUpperCase(), 0, 24, { ...SMALL, face: 'bold', colour: colours.doom });
  if (leftOut > 0) pen.write(`+${leftOut} more`, width + 16, 24, { ...SMALL, colour: colours.muted });
}

function drawGauge(pen: Pen, { chart: { label, lines } }: RecapCard, shown: number): number {
  if (lines.length === 0) return 0;
  const kept = linesShown(lines);
  drawHeading(pen, label, lines.length - kept.length);
  return 86 + pen.posed({ y: 50 }, () => drawChart(pen, kept, INNER, easeInOut(phase(shown, 0.1, 0.8))));
}

/** The first facts hold names, so the first row gets the wider columns. */
function drawFacts(pen: Pen, { facts }: RecapCard, shown: number): number {
  const half = Math.floor(facts.length / 2);
  const rows = facts.length > 3 ? [facts.slice(0, half), facts.slice(half)] : [facts];
  rows.forEach((row, down) => {
    const column = INNER / row.length;
    row.forEach(({ label, value }, across) => {
      const starts = 0.3 + (down * half + across) * 0.05;
      const centred = { align: 'centre', within: column - 12, least: SMALLEST } as const;
      pen.posed(
        { x: (across + 0.5) * column, y: down * FACT_PITCH, alpha: phase(shown, starts, starts + 0.15) },
        () => {
          pen.write(label, 0, 24, { ...centred, size: 26, colour: colours.muted });
          pen.write(value, 0, 58, { ...centred, size: 34, face: 'bold', colour: colours.ink });
        },
      );
    });
  });
  return rows.length * FACT_PITCH + 12;
}

function drawDice(pen: Pen, { spreads }: RecapCard, shown: number): number {
  if (spreads.length === 0) return 0;
  return pen.posed({ alpha: phase(shown, 0.55, 0.7) }, () => {
    drawHeading(pen, 'How the dice fell', spreads.length - MOST_SPREADS);
    const key = INNER - pen.write('A fair die', INNER, 24, { ...SMALL, colour: colours.good, align: 'right' });
    pen.line([key - 46, 16, key - 12, 16], { colour: colours.good, stroke: 4 });
    const grown = easeOut(phase(shown, 0.6, 1));
    return 38 + pen.posed({ y: 38 }, () => drawSpreads(pen, spreads.slice(0, MOST_SPREADS), INNER, grown));
  });
}

export const END_CARD: BoxDrawing<EndCard> = {
  width: () => WIDTH,
  duration: () => 2600,
  background: (pen, _change, size) => drawBackground(pen, size, colours.doom),

  content(pen, { now, before, share }) {
    const shown = before.drawn ? 1 : now.drawn ? share : 0;
    const title = { size: 66, face: 'display', colour: colours.ink, align: 'centre' } as const;
    pen.write(now.title, WIDTH / 2, 80, { ...title, within: INNER, least: 36 });
    let y = 100;
    for (const draw of [drawGauge, drawFacts, drawDice]) y += pen.posed({ x: MARGIN, y }, () => draw(pen, now, shown));
    return y + 12;
  },
};
