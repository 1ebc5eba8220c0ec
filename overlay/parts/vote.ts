import { dequal } from 'dequal';
import type { Vote } from '../../wire/show.ts';
import { type Change, heightOf, type Transition } from '../draw/animated-surface.ts';
import { drawBackground } from '../draw/background.ts';
import { type Colour, mix } from '../draw/colour.ts';
import { easeOut, lerp } from '../draw/easing.ts';
import { SMALLEST, widthOf, wrap } from '../draw/fonts.ts';
import { colours, unlit } from '../draw/mood.ts';
import type { Pen } from '../draw/pen.ts';
import { COSTS, type Form, MIDDLING, NARROW } from '../places/forms.ts';
import { SMALL } from '../widgets/widget.ts';
import type { Box, BoxDrawing } from './box.ts';
import { clockFace } from './countdown.ts';
import { toldApart } from './told-apart.ts';

export type TimedVote = Vote & { seconds: number };

/** A vote in one of its forms, with its words broken into lines. */
export interface ShownVote extends TimedVote {
  width: number;
  lines: { question: string[]; answers: string[][] };
}

const BOLD = { size: SMALLEST, face: 'bold' } as const;
const LINE = 26;
const WIDTHS = new Map([
  [368, 0],
  [552, 200],
  [300, 200],
  [MIDDLING, 300],
  [NARROW, COSTS.cut],
]);

const padOf = (width: number): number => (width > NARROW ? 14 : 9);
const questionFont = (width: number) => ({ size: width > NARROW ? 28 : SMALLEST, face: 'display' }) as const;
/** The room before an answer for what to type, and after it for its count. A narrow vote has bars and no counts. */
const marginsOf = (width: number): [number, number] => (width > NARROW ? [36, 46] : [28, 2]);

function shareOf({ options }: Vote, place: number): number {
  const total = options.reduce((sum, { votes }) => sum + votes, 0);
  return (options[place]?.votes ?? 0) / Math.max(1, total);
}

const accentOf = ({ winner }: Vote): Colour => (winner === null ? colours.accent : colours.good);

const kickerOf = ({ winner, seconds }: TimedVote): string =>
  winner !== null ? 'The vote is in' : seconds > 0 ? 'Vote in chat' : 'Counting…';

export const voteInWords = (vote: TimedVote): string[] => [
  `${kickerOf(vote)}: ${vote.question}`,
  ...vote.options.map(
    ({ label, votes }, place) => `!${place + 1} ${label}: ${votes}${place === vote.winner ? ', chosen' : ''}`,
  ),
];

/** Draws one answer over the bar of its share, and gives its height. */
function drawAnswer(pen: Pen, { now, before, share }: Change<ShownVote>, place: number, width: number): number {
  const lines = now.lines.answers[place] ?? [];
  const height = Math.max(1, lines.length) * LINE + 8;
  const [open, won] = [now.winner === null, place === now.winner];
  const colour = open || won ? accentOf(now) : colours.muted;
  const ink = open || won ? colours.ink : colours.muted;
  const filled = width * lerp(shareOf(before, place), shareOf(now, place), easeOut(share));
  const [start, end] = marginsOf(now.width);
  pen.box(0, 0, width, height, { colour: mix(colours.ground, unlit(), 0.55) });
  pen.box(0, 0, filled, height, { colour: mix(colours.ground, colour, 0.26) });
  pen.box(0, height - 3, filled, 3, { colour });
  if (won) {
    pen.box(0, 0, width, height, { colour, stroke: 2.5 });
    pen.line([6, 16, 12, 23, 23, 9], { colour, stroke: 4 });
  } else pen.write(`!${place + 1}`, start / 2 - 1, 24, { ...BOLD, colour, align: 'centre' });
  pen.writeLines(lines, start, 24, LINE, { ...SMALL, colour: ink });
  const votes = now.options[place]?.votes ?? 0;
  const count = votes < 1000 ? String(votes) : `${Math.floor(votes / 1000)}k`;
  if (end > 2) pen.write(count, width - 5, 24, { ...BOLD, colour: ink, align: 'right' });
  return height;
}

export const VOTE: BoxDrawing<ShownVote> = {
  bleed: 12,
  width: ({ width }) => width,
  // The clock alone needs no animation.
  duration: (before, now) => (dequal({ ...before, seconds: 0 }, { ...now, seconds: 0 }) ? 0 : 320),
  background: (pen, { now }, size) => drawBackground(pen, size, accentOf(now)),

  content(pen, change, outer) {
    const { now } = change;
    const pad = padOf(outer);
    const width = outer - pad * 2;
    const clock = now.winner === null && now.seconds > 0 ? clockFace(now.seconds) : '';
    const room = width - pen.write(clock, outer - pad, 31, { ...BOLD, colour: colours.ink, align: 'right' }) - 6;
    const kicker = widthOf(kickerOf(now), BOLD) <= room ? kickerOf(now) : 'Vote';
    pen.write(kicker, pad, 31, { ...BOLD, colour: accentOf(now) });
    const font = questionFont(outer);
    pen.writeLines(now.lines.question, pad, 35 + font.size, font.size + 1, { ...font, colour: colours.ink });
    let y = 44 + now.lines.question.length * (font.size + 1);
    for (const place of now.options.keys())
      y += pen.posed({ x: pad, y }, () => drawAnswer(pen, change, place, width)) + 4;
    return y + pad - 4;
  },
};

function linesOf({ question, options }: Vote, outer: number, most: number): ShownVote['lines'] | undefined {
  const width = outer - padOf(outer) * 2;
  const [start, end] = marginsOf(outer);
  const labels = options.map(({ label }) => label);
  const answers = toldApart(labels, (label) => wrap(label, SMALL, width - start - end, most));
  return answers && { question: wrap(question, questionFont(outer), width, most + 1), answers };
}

/** Its words wrap, and are cut short only where there is no room for them all. */
export function voteForms(box: Box<ShownVote>, vote: TimedVote, transition: Transition): Form[] {
  return [...WIDTHS].flatMap(([width, cost]) =>
    [5, 3, 2, 1].flatMap((most): Form | [] => {
      const lines = linesOf(vote, width, most);
      if (!lines) return [];
      const shown = { ...vote, width, lines };
      const cut = [lines.question, ...lines.answers].some((each) => each.some((line) => line.includes('…')));
      const put: Form['put'] = (corner) => {
        box.show(shown, transition);
        box.block(transition)?.put(corner);
      };
      return { width, height: heightOf(VOTE, shown, width), cost: cost + (cut ? COSTS.cut + 3000 / most : 0), put };
    }),
  );
}
