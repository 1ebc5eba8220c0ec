import { BLACK } from '../../draw/colour.ts';
import { clamp } from '../../draw/easing.ts';
import { colours } from '../../draw/mood.ts';
import type { Pen } from '../../draw/pen.ts';
import type { RandomBetween } from '../../draw/random.ts';
import { tile } from '../../draw/textures.ts';
import type { Side } from '../art.ts';
import { drawGloom, grownSince, REACH } from '../growth.ts';

/** Each tear: the step that it starts at, how far down the side it is, and its share of the side's height. */
type Tear = [step: number, down: number, share: number];

const FIRST: Tear[] = [
  [1, 0.1, 0.09],
  [2, 0.5, 0.1],
  [3, 0.28, 0.13],
  [4, 0.68, 0.16],
  [5, 0, 0.1],
  [5, 0.4, 0.2],
  [5, 0.18, 0.16],
];
const SECOND: Tear[] = [
  [2, 0.1, 0.09],
  [3, 0.5, 0.12],
  [4, 0.28, 0.15],
  [4, 0.7, 0.14],
  [5, 0, 0.14],
  [5, 0.4, 0.2],
  [5, 0.6, 0.14],
];
const ROW = 6;
const FRINGES = [0x25e0e8, 0xf0308c];

/** It is coarse, so that it outlasts a stream's compression. */
const snow = () =>
  tile('snow', 120, (context, random) => {
    for (let y = 0; y < 120; y += 3) {
      for (let x = 0; x < 120; x += 4) {
        context.fillStyle = `hsl(80,8%,${random(0, 1) ** 2.4 * 95}%)`;
        context.fillRect(x, y, 4, 3);
      }
    }
  });

/** Rows of snow, each slipped sideways by its own amount. */
function drawRows(pen: Pen, top: number, lengths: number[]): void {
  const ends = lengths.flatMap((length, row) => [length, top + row * ROW, length, top + (row + 1) * ROW]);
  pen.tiles([-2, top, ...ends, -2, top + lengths.length * ROW], snow());
}

function drawTear(pen: Pen, middle: number, rows: number, reach: number, random: RandomBetween): void {
  const top = middle - (rows * ROW) / 2;
  const lengths = Array.from(
    { length: rows },
    (_, row) => reach * random(0.55, 1) * Math.sin((Math.PI * (row + 1)) / (rows + 1)) ** 0.6,
  );
  drawRows(pen, top, lengths);
  lengths.forEach((length, row) => {
    const colour = [...FRINGES, colours.doom, BLACK, colours.ink][Math.floor(random(0, 5))] ?? BLACK;
    pen.box(length - 4, top + row * ROW, random(6, 26), ROW / 2 + 1, { colour });
  });
  const y = top + random(0.25, 0.75) * rows * ROW;
  pen.box(-2, y + 5, reach * 0.86, 7, { colour: BLACK });
  pen.box(-2, y, reach, 5, { colour: colours.doom });
}

/** The tape loses its tracking, and snow eats the picture from the sides. */
export function drawStatic(pen: Pen, side: Side): void {
  const { height, level } = side;
  drawGloom(pen, side, colours.doom);
  const eaten = clamp((level - 2) / 3) ** 2.6 * REACH * 0.66;
  const edge = side.random('edge');
  if (eaten > 0)
    drawRows(
      pen,
      0,
      Array.from({ length: Math.ceil(height / ROW) }, () => eaten * edge(0.6, 1)),
    );
  (side.first ? FIRST : SECOND).forEach(([step, down, share], place) => {
    const reach = grownSince(step, level) * (REACH - 26);
    if (reach > 0) drawTear(pen, height * down, Math.round((height * share) / ROW), reach, side.random(place));
  });
  // Without this, the snow of two cameras would run together.
  if (eaten > 0) pen.box(-2, 0, 8, height, { colour: BLACK });
}
