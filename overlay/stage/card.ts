import type { CardBeat } from '../../engine/screen/beats.ts';
import { PACE } from '../../wire/cue.ts';
import { drawPaper } from '../draw/background.ts';
import { easeInOut, phase } from '../draw/easing.ts';
import { SMALLEST } from '../draw/fonts.ts';
import { mood } from '../draw/mood.ts';
import { animate } from '../draw/motion.ts';
import type { Pen } from '../draw/pen.ts';
import { type Size, Surface } from '../draw/surface.ts';
import { centred } from './cells.ts';
import type { StageItem } from './stage-item.ts';
import { type Draft, firstFitting, fitted, type Setting, sized, typeset } from './typeset.ts';

/** A card is as narrow as its words allow, so that it keeps the shape of a card. */
const WIDTHS = [460, 600, 780, 1000];
const SHARES = [1, 0.87, 0.7];
const PADDING = 30;
/** Its face shows when it is edge on, six tenths of the way through. */
const TURN_MS = PACE.turn / 0.6;
/** A line that stands for a rule across the card. */
const RULE = '◆';

function draftOf({ kicker, title, body }: CardBeat, share: number, explains?: string): Draft {
  const rule = (follows?: string): Draft =>
    follows ? [{ spans: [{ text: RULE, size: SMALLEST, strikes: true }] }] : [];
  return [
    { spans: [{ text: kicker.toUpperCase(), size: sized(26, share), face: 'bold' }] },
    { spans: [{ text: title, size: sized(56, share), face: 'display' }] },
    ...rule(body),
    ...body.split('\n').map((text) => ({ spans: [{ text, size: sized(32, share) }] })),
    ...rule(explains),
    { spans: [{ text: explains ?? '', size: SMALLEST }] },
  ];
}

function drawFace(pen: Pen, size: Size, { runs, height }: Setting): void {
  const colour = drawPaper(pen, size);
  pen.posed({ x: size.width / 2, y: (size.height - height) / 2 }, () => {
    for (const run of runs) {
      if (!run.strikes) pen.write(run.text, run.x, run.y, { ...run, colour });
      else {
        pen.line([-size.width / 5, run.y - 8, size.width / 5, run.y - 8], { colour, stroke: 1.5, alpha: 0.6 });
        pen.diamond(0, run.y - 8, 6, 6, { colour });
      }
    }
  });
}

function drawBack(pen: Pen, { width, height }: Size): void {
  const colour = drawPaper(pen, { width, height });
  for (const reach of [0.1, 0.22, 0.34])
    pen.diamond(width / 2, height / 2, width * reach, height * reach, { colour, stroke: 3, alpha: 0.6 });
}

/** A card that is dealt face down, and then turned over. All of its words are shown, however many they are. */
export function showCard(parent: HTMLElement, beat: CardBeat, explains?: string): StageItem {
  const drafts = SHARES.map((share) => draftOf(beat, share, explains));
  let setting = typeset([], 0);
  let faceUp = false;
  const surface = new Surface(parent, (pen, size) => (faceUp ? drawFace(pen, size, setting) : drawBack(pen, size)), 14);
  const motion = animate(TURN_MS, (share) => {
    const turned = easeInOut(phase(share, 0.2, 1));
    if (!faceUp && (turned >= 0.5 || mood.calm)) {
      faceUp = true;
      surface.repaint();
    }
    surface.pose({ squeeze: mood.calm ? 1 : Math.abs(Math.cos(turned * Math.PI)), alpha: phase(share, 0, 0.2) });
  });

  return {
    put({ area, scale: unit }) {
      const padding = Math.min(PADDING, Math.min(area.width, area.height) / unit / 12) * 2;
      const rooms = [...WIDTHS, Number.POSITIVE_INFINITY].map((width) => ({
        width: Math.min(width, area.width / unit) - padding,
        height: Math.min(width * 1.3, area.height / unit) - padding,
      }));
      const room = rooms.find((each) => firstFitting(drafts.slice(0, 2), each)) ?? (rooms.at(-1) as Size);
      const { shrink, ...words } = fitted(drafts, room);
      const scale = unit * shrink;
      const size = { width: (room.width + padding) / shrink, height: words.height + padding / shrink };
      setting = words;
      surface.put({ ...centred(area, { width: size.width * scale, height: size.height * scale }), scale }, size);
      surface.repaint();
    },
    remove() {
      motion.finish();
      surface.remove();
    },
  };
}
