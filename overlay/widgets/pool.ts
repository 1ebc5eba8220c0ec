import type { Pool } from '../../engine/screen/widgets.ts';
import { mix } from '../draw/colour.ts';
import { easeIn, easeOut, phase, swell } from '../draw/easing.ts';
import { colours, unlit } from '../draw/mood.ts';
import type { Pen } from '../draw/pen.ts';
import { drawScratch } from './tally.ts';
import { BASELINE, type DrawWidget, labelWidthOf, ROW, SMALL } from './widget.ts';

type State = Pool['dice'][number];

const SIDE = 38;
const PITCH = 45;
const CUBE = [0, -22, 19, -11, 19, 11, 0, 22, -19, 11, -19, -11];
const inHand = (state?: State): state is 'ready' | 'horror' => state === 'ready' || state === 'horror';

/** A die in hand is a blank cube seen from a corner, so that nobody takes it for one that has been rolled. */
function drawHeld(pen: Pen, state: 'ready' | 'horror'): void {
  if (state === 'ready') {
    pen.shape(CUBE, { colour: mix(colours.ink, colours.ground, 0.45) });
    pen.shape([-19, -11, 0, 0, 0, 22, -19, 11], { colour: mix(colours.ink, colours.ground, 0.2) });
    pen.shape([0, -22, 19, -11, 0, 0, -19, -11], { colour: colours.ink });
    return;
  }
  pen.glow(0, 0, SIDE, SIDE, { colour: colours.doom, alpha: 0.5 });
  pen.shape(CUBE, { colour: mix(colours.ground, colours.doom, 0.16) });
  pen.shape(CUBE, { colour: colours.doom, stroke: 2.5 });
  pen.shape([-14, 0, -6, -8, 6, -8, 14, 0, 6, 8, -6, 8], { colour: colours.doom });
  pen.diamond(0, 0, 3.5, 8, { colour: colours.ground });
}

/** Draws one place in the pool, a share of the way from one state to the next. */
function drawPlace(pen: Pen, was: State | undefined, is: State, share: number, loud: boolean): void {
  pen.posed({ scale: 0.9 }, () => pen.shape(CUBE, { colour: mix(unlit(), colours.muted, 0.4), stroke: 2.5 }));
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

export const pool: DrawWidget<Pool> = (pen, { now, before, share, loud }, { width }) => {
  const own = Math.min(poolWidthOf(now), width);
  const scale = own / (Math.max(1, now.dice.length) * PITCH);
  const { length } = now.dice.filter(inHand);
  const words = `${length} ${length === 1 ? 'die' : 'dice'} left`;
  if (own + labelWidthOf(words) <= width) pen.write(words, own + 4, BASELINE, { ...SMALL, colour: colours.ink });
  const moving = [...now.dice.keys()].filter((place) => now.dice[place] !== before.dice[place]);
  now.dice.forEach((state, place) => {
    const delay = (0.4 * Math.max(0, moving.indexOf(place))) / Math.max(1, moving.length);
    pen.posed({ x: (place * PITCH + SIDE / 2) * scale, y: ROW / 2, scale }, () =>
      drawPlace(pen, before.dice[place], state, phase(share, delay, delay + 0.6), loud),
    );
  });
  return ROW;
};
