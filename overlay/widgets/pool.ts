import type { Pool } from '../../engine/screen/widgets.ts';
import { mix } from '../draw/colour.ts';
import { easeIn, easeOut, phase, swell } from '../draw/easing.ts';
import { colours, unlit } from '../draw/mood.ts';
import type { Pen } from '../draw/pen.ts';
import { drawScratch } from './tally.ts';
import { type DrawWidget, drawLabel, ROW } from './widget.ts';

type State = Pool['dice'][number];

const SIDE = 38;
const PITCH = 45;
const SQUARE = [-SIDE / 2, -SIDE / 2, SIDE, SIDE] as const;
const inHand = (state?: State): state is 'ready' | 'horror' => state === 'ready' || state === 'horror';

function drawHeld(pen: Pen, state: 'ready' | 'horror'): void {
  if (state === 'ready') {
    pen.box(...SQUARE, { colour: mix(colours.ink, colours.ground, 0.4) }, 7);
    pen.box(-SIDE / 2, -SIDE / 2, SIDE, SIDE - 4, { colour: colours.ink }, 7);
    for (const pip of [-1, 0, 1]) pen.disc(pip * 9, -pip * 8 - 2, 3.6, { colour: colours.ground });
    return;
  }
  pen.glow(0, 0, SIDE, SIDE, { colour: colours.doom, alpha: 0.5 });
  pen.box(...SQUARE, { colour: mix(colours.ground, colours.doom, 0.16) }, 7);
  pen.box(1 - SIDE / 2, 1 - SIDE / 2, SIDE - 2, SIDE - 2, { colour: colours.doom, stroke: 2.5 }, 7);
  pen.shape([-14, 0, -6, -8, 6, -8, 14, 0, 6, 8, -6, 8], { colour: colours.doom });
  pen.diamond(0, 0, 3.5, 8, { colour: colours.ground });
}

/** Draws one place in the pool, a share of the way from one state to the next. */
function drawPlace(pen: Pen, was: State | undefined, is: State, share: number, loud: boolean): void {
  pen.box(2 - SIDE / 2, 2 - SIDE / 2, SIDE - 4, SIDE - 4, { colour: mix(unlit(), colours.muted, 0.3), stroke: 2 }, 6);
  if (inHand(was) && inHand(is)) {
    const squeeze = was === is ? 1 : Math.max(0.02, Math.abs(1 - 2 * share));
    pen.posed({ squeeze, scale: 1 + (was !== is && loud ? 0.3 * swell(share) : 0) }, () =>
      drawHeld(pen, share < 0.5 ? was : is),
    );
  } else if (inHand(is)) {
    pen.posed({ y: -22 * (1 - easeOut(share)), alpha: share }, () => drawHeld(pen, is));
  } else if (inHand(was)) {
    // A spent die is tossed away. A struck one crumbles where it lies.
    const gone = is === 'spent' ? { y: -44 * easeIn(share), turn: share } : { scale: 1 - 0.3 * share };
    pen.posed({ ...gone, alpha: 1 - share }, () => drawHeld(pen, was));
  }
  const crossed = Number(is === 'struck') * share + Number(was === 'struck') * (1 - share);
  if (crossed === 0) return;
  if (loud && was !== is) pen.glow(0, 0, 44, 44, { colour: colours.bad, alpha: swell(share) });
  drawScratch(pen, [-18, -18, 18, 18], 7, colours.bad, phase(crossed, 0, 0.5));
  drawScratch(pen, [18, -18, -18, 18], 7, colours.bad, phase(crossed, 0.4, 0.9));
}

/** The width of a pool whose dice are as high as a row. */
export const poolWidthOf = ({ dice }: Pool): number => dice.length * PITCH * (ROW / PITCH + 0.05);

export const pool: DrawWidget<Pool> = (pen, { now, before, share, loud }, { width, labelWidth }) => {
  const start = poolWidthOf(now) <= width - labelWidth ? labelWidth : 0;
  const scale = Math.min(poolWidthOf(now), width - start) / (Math.max(1, now.dice.length) * PITCH);
  if (start) drawLabel(pen, now.label, start);
  const moving = [...now.dice.keys()].filter((place) => now.dice[place] !== before.dice[place]);
  now.dice.forEach((state, place) => {
    const delay = (0.4 * Math.max(0, moving.indexOf(place))) / Math.max(1, moving.length);
    pen.posed({ x: start + (place * PITCH + SIDE / 2) * scale, y: ROW / 2, scale }, () =>
      drawPlace(pen, before.dice[place], state, phase(share, delay, delay + 0.6), loud),
    );
  });
  return ROW;
};
