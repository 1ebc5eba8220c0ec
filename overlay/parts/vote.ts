import { dequal } from 'dequal';
import type { Vote } from '../../wire/show.ts';
import { drawBackground, PADDING } from '../draw/background.ts';
import { type Colour, mix } from '../draw/colour.ts';
import { easeOut, lerp } from '../draw/easing.ts';
import { SMALLEST, wrap } from '../draw/fonts.ts';
import { colours, unlit } from '../draw/mood.ts';
import type { BoxDrawing } from './box.ts';
import { clockFace } from './countdown.ts';

type TimedVote = Vote & { seconds: number };

const QUESTION = { size: 34, face: 'display' } as const;
const OPTION = { size: SMALLEST + 1 } as const;
const LINE = 28;

function shareOf({ options }: Vote, place: number): number {
  const total = options.reduce((sum, { votes }) => sum + votes, 0);
  return (options[place]?.votes ?? 0) / Math.max(1, total);
}

const accentOf = ({ winner }: Vote): Colour => (winner === null ? colours.doom : colours.good);

const kickerOf = ({ winner, seconds }: TimedVote): string =>
  winner !== null ? 'The vote is in' : seconds > 0 ? 'Vote in chat' : 'Counting…';

export const voteInWords = (vote: TimedVote): string[] => [
  `${kickerOf(vote)}: ${vote.question}`,
  ...vote.options.map(
    ({ label, votes }, place) => `!${place + 1} ${label}: ${votes}${place === vote.winner ? ', chosen' : ''}`,
  ),
];

export const VOTE: BoxDrawing<TimedVote> = {
  width: () => 400,
  // The clock alone needs no animation.
  duration: (before, now) => (dequal({ ...before, seconds: 0 }, { ...now, seconds: 0 }) ? 0 : 320),
  background: (pen, { now }, size) => drawBackground(pen, size, accentOf(now)),

  content(pen, { now, before, share }, outer) {
    const [left, right, width] = [PADDING, outer - PADDING, outer - PADDING * 2];
    const open = now.winner === null;
    pen.write(kickerOf(now).toUpperCase(), left, 38, { size: SMALLEST, face: 'bold', colour: accentOf(now) });
    const figures = { face: 'bold', colour: colours.ink, align: 'right' } as const;
    if (open && now.seconds > 0) pen.write(clockFace(now.seconds), right, 39, { ...figures, size: 30 });
    const question = wrap(now.question, QUESTION, width, 3);
    pen.writeLines(question, left, 80, 36, { ...QUESTION, colour: colours.ink });
    let y = 60 + question.length * 36;

    now.options.forEach(({ label, votes }, place) => {
      const lines = wrap(label, OPTION, width - 112, now.options.length > 4 ? 1 : 3);
      const height = Math.max(1, lines.length) * LINE + 22;
      const won = place === now.winner;
      const colour = won ? colours.good : open ? colours.doom : colours.muted;
      const filled = width * lerp(shareOf(before, place), shareOf(now, place), easeOut(share));
      pen.posed({ x: left, y, alpha: open || won ? 1 : 0.6 }, () => {
        pen.box(0, 0, width, height, { colour: mix(colours.ground, unlit(), 0.55) });
        pen.box(0, 0, filled, height, { colour: mix(colours.ground, colour, 0.3) });
        pen.box(0, height - 5, filled, 5, { colour });
        const middle = height / 2 - 2;
        if (won) {
          pen.box(0, 0, width, height, { colour, stroke: 3 });
          pen.line([13, middle, 22, middle + 9, 38, middle - 10], { colour, stroke: 5 });
        } else pen.write(`!${place + 1}`, 10, middle + 11, { size: 32, face: 'bold', colour: colours.ink });
        pen.writeLines(lines, 52, 31, LINE, { ...OPTION, colour: colours.ink });
        pen.write(String(votes), width - 10, middle + 10, { ...figures, size: 28 });
      });
      y += height + 8;
    });
    return y + 10;
  },
};
