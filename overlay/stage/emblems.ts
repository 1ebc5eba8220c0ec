import type { Effect } from '../../engine/screen/beats.ts';
import type { Tone } from '../../engine/screen/theme.ts';
import type { Plate } from '../../engine/screen/view.ts';
import { type Colour, mix, WHITE } from '../draw/colour.ts';
import { clamp, easeIn, easeOut, lerp, phase } from '../draw/easing.ts';
import { colours } from '../draw/mood.ts';
import type { Pen } from '../draw/pen.ts';
import { along, drawEdged, drawGouge, type Ends } from './strokes.ts';

/** An emblem is drawn around the origin, in a square of this side. */
export const EMBLEM_SIDE = 160;

/** `share` is how far it has come in its arrival. */
type DrawEmblem = (pen: Pen, state: { colour: Colour; tone?: Tone; share: number; plate?: Plate }) => void;

/** How one kind of banner looks and arrives. Its size and its time follow its stakes. */
interface Emblem {
  draw: DrawEmblem;
  tone: Tone;
  /** The most that its side may be, and the size of its title. */
  side: number;
  title: number;
  milliseconds: number;
  slams?: boolean;
  /** The words come down (1) or up (-1) into their place. */
  drifts?: 1 | -1;
}

/** The body is clawed, and the mind reels. */
const drawWound: DrawEmblem = (pen, { colour, tone, share }) => {
  if (tone === 'mind') {
    const spiral = along(72, (step) => {
      const [angle, reach] = [step * share * 19, step * share * 66 + Math.sin(step * 40) * 1.5];
      return [Math.cos(angle) * reach, Math.sin(angle) * reach];
    });
    drawEdged(pen, spiral, colour, 7);
    return;
  }
  for (const claw of [-1, 0, 1]) {
    const torn = easeOut(phase(share, (claw + 1) * 0.15, (claw + 1) * 0.15 + 0.6));
    const reach = claw ? 58 : 72;
    drawGouge(pen, [claw * 36 + 38, -reach, claw * 36 - 38, reach], { girth: 17, bow: 10, colour, torn });
  }
};

/** The newest five of their tally, on a scorch, with its last stroke scratched in. With no tally, it is one scratch. */
const drawDoom: DrawEmblem = (pen, { colour, share, plate }) => {
  const tally = plate?.badge?.tone === 'doom' ? plate.badge.value : 0;
  const strokes = (Math.max(0, tally - 1) % 5) + 1;
  const middle = tally ? -22 : 0;
  pen.glow(0, 0, 80, 80, { colour: colours.ground });
  pen.glow(0, middle, 70, 56, { colour, alpha: 0.4 * share });
  for (let stroke = 0; stroke < strokes; stroke++) {
    const x = (stroke - (Math.min(4, strokes) - 1) / 2) * 24;
    const ends: Ends = stroke === 4 ? [-62, middle + 28, 62, middle - 28] : [x + 2, middle - 50, x - 2, middle + 48];
    const old = { girth: 8, colour: mix(colour, colours.ground, 0.25) };
    drawGouge(pen, ends, stroke < strokes - 1 ? old : { girth: 13, colour, torn: easeIn(share) });
  }
  if (!tally) return;
  pen.box(-66, 32, 132, 44, { colour: colours.ground }, 22);
  pen.write(`${tally} in all`, 0, 66, { size: 34, face: 'bold', colour, align: 'centre', within: 116, least: 24 });
};

/** A game piece that totters, and goes over. */
const drawFall: DrawEmblem = (pen, { colour, share }) => {
  const turn = share < 0.35 ? -0.14 * Math.sin((share / 0.35) * Math.PI) : 1.72 * easeIn(phase(share, 0.35, 1));
  const body = [0, 0, 0, -12, -12, -22, -22, -66, -12, -74, -52, -74, -42, -66, -52, -22, -64, -12, -64, 0];
  drawEdged(pen, [-72, 60, 72, 60], colours.muted, 3);
  pen.posed({ x: lerp(32, -52, easeIn(share)), y: lerp(56, 50, easeIn(share)), turn }, () => {
    for (const paint of [{ colour: colours.ground, stroke: 7 }, { colour }]) {
      pen.shape(body, paint);
      pen.disc(-32, -93, 22, paint);
    }
    pen.glow(-38, -99, 12, 12, { colour: WHITE, alpha: 0.6 });
  });
};

function drawEye(pen: Pen, colour: Colour, open: number): void {
  const lid = (height: number, way: number): number[] =>
    along(16, (share) => [way * lerp(-70, 70, share), height * Math.sin(share * Math.PI)]);
  const upper = lerp(26, -36, open);
  const outline = [...lid(upper, 1), ...lid(lerp(26, 34, open), -1)];
  pen.shape(outline, { colour: colours.ground, stroke: 11 });
  pen.shape(outline, { colour: mix(colours.ground, colour, 0.22) });
  pen.posed({ y: 22 * (1 - open), alpha: phase(open, 0.35, 1), scale: Math.max(0.01, open) }, () => {
    pen.disc(0, 0, 27, { colour });
    pen.glow(0, 0, 27, 27, { colour: WHITE, alpha: 0.55 });
    pen.diamond(0, 0, 8, 25, { colour: colours.ground });
  });
  pen.shape(outline, { colour, stroke: 4 });
  for (const lash of [-2, -1, 0, 1, 2]) {
    const y = upper * Math.cos(lash * 0.52);
    const line = [lash * 23, y + lerp(7, -7, open), lash * 28, y + lerp(22, -22, open)];
    drawEdged(pen, line, colour, 3.5);
  }
}

/** A candle that burns this high. */
function drawCandle(pen: Pen, colour: Colour, burning: number): void {
  const flame = along(20, (turn) => [
    20 * Math.sin(turn * Math.PI * 2) * Math.sin(turn * Math.PI),
    -36 - 34 * Math.cos(turn * Math.PI * 2),
  ]);
  pen.glow(0, -20, 60, 58, { colour, alpha: 0.6 * burning });
  pen.box(-20, 18, 40, 58, { colour: colours.ground }, 5);
  pen.box(-17, 21, 34, 52, { colour: mix(colours.ground, colours.ink, 0.55 + 0.45 * burning) }, 3);
  pen.line([0, 20, 1, 8], { colour: colours.ground, stroke: 4 });
  pen.posed({ y: 14, scale: Math.max(0.01, burning) }, () => {
    pen.shape(flame, { colour });
    pen.glow(0, -20, 13, 22, { colour: WHITE });
  });
}

/** A bargain: a hook is let down on a line. */
const drawHook: DrawEmblem = (pen, { colour, share }) => {
  const foot = lerp(-20, 38, easeOut(share));
  const bend = along(12, (turn) => [-12 + 26 * Math.cos(turn * Math.PI), foot + 28 * Math.sin(turn * Math.PI)]);
  const hook = [14, clamp(foot - 62, -74, 0), ...bend, -38, foot - 24, -25, foot - 6];
  pen.line([14, -78, 14, foot], { colour: colours.ink, stroke: 2 });
  drawEdged(pen, hook, colour, 7);
};

const drawOmen: DrawEmblem = (pen, { colour, share }) => drawEye(pen, colour, easeOut(share));
const drawRelief: DrawEmblem = (pen, { colour, share }) => drawCandle(pen, colour, easeOut(share));

export const EMBLEMS: Partial<Record<Effect, Emblem>> = {
  wound: { draw: drawWound, tone: 'bad', side: 220, title: 40, milliseconds: 320, slams: true },
  doom: { draw: drawDoom, tone: 'doom', side: 220, title: 44, milliseconds: 520, slams: true },
  omen: { draw: drawOmen, tone: 'doom', side: 240, title: 54, milliseconds: 800, slams: true },
  relief: { draw: drawRelief, tone: 'good', side: 150, title: 36, milliseconds: 600, drifts: -1 },
  fall: { draw: drawFall, tone: 'bad', side: 200, title: 46, milliseconds: 700, drifts: 1 },
  tempt: { draw: drawHook, tone: 'doom', side: 180, title: 40, milliseconds: 700, drifts: 1 },
};
