import type { BannerBeat } from '../../engine/screen/beats.ts';
import type { Plate } from '../../engine/screen/view.ts';
import { easeOut, phase } from '../draw/easing.ts';
import { colourOf, colours, mood } from '../draw/mood.ts';
import { animate } from '../draw/motion.ts';
import type { Pen } from '../draw/pen.ts';
import { Surface } from '../draw/surface.ts';
import { Caption, halveAround } from './caption.ts';
import { centred } from './cells.ts';
import { EMBLEM_SIDE, EMBLEMS } from './emblems.ts';
import { explanation } from './roll-text.ts';
import type { StageItem } from './stage-item.ts';
import { type Draft, sized } from './typeset.ts';

/** A banner with no effect, such as a new round, is the least of them: a slip of words with no emblem. */
const PLAIN_TITLE = 34;
/** How far the words of a gentle banner drift as they come. */
const DRIFT = 6;

function draftsOf({ title, aside = '', tone }: BannerBeat, size: number, explains?: string): Draft[] {
  const draft = (share: number, most?: number): Draft => [
    { spans: [{ text: title, size: sized(size, share), face: 'display', tone, strikes: true }] },
    { spans: [{ text: aside, size: sized(28, share) }], most },
    explanation(explains),
  ];
  return [draft(1), draft(0.85), draft(0.7), draft(0), draft(0, 3), draft(0, 3).slice(0, 2), draft(0, 1).slice(0, 2)];
}

/** A few words, with the emblem of their effect. `plate` is their subject's, as it will be afterwards. */
export function showBanner(parent: HTMLElement, beat: BannerBeat, plate?: Plate, explains?: string): StageItem {
  const emblem = beat.effect && EMBLEMS[beat.effect];
  const drafts = draftsOf(beat, emblem?.title ?? PLAIN_TITLE, explains);
  const tone = beat.tone ?? emblem?.tone;
  let arrived = 0;
  let unit = 1;

  const draw = (pen: Pen): void =>
    pen.posed({ x: EMBLEM_SIDE / 2, y: EMBLEM_SIDE / 2 }, () => {
      const reach = EMBLEM_SIDE / 2;
      pen.glow(0, 0, reach, reach, { colour: colours.ground, alpha: 0.8 * phase(arrived, 0, 0.2) });
      emblem?.draw(pen, { colour: colourOf(tone), tone, share: arrived, plate });
    });
  const picture = emblem && new Surface(parent, draw);
  const caption = new Caption(parent);
  const motion = animate(emblem?.milliseconds ?? 220, (share) => {
    arrived = share;
    picture?.repaint();
    if (emblem?.slams) return;
    const drift = mood.calm ? 0 : (emblem?.drifts ?? 0) * DRIFT * unit * (1 - easeOut(share));
    Object.assign(caption.layer.style, { opacity: phase(share, 0, 0.4), transform: `translateY(${-drift}px)` });
  });

  return {
    put(cell) {
      const shares = emblem ? [0.55, 0.42, 0.3, 0.2, 0] : [0];
      const most = Math.min(emblem?.side ?? 0, Math.min(cell.area.width, cell.area.height) / cell.scale);
      const halves = halveAround(cell, drafts.slice(0, 3), shares, most);
      const side = Math.min(halves.picture.width, halves.picture.height);
      const square = centred(halves.picture, { width: side, height: side });
      unit = cell.scale;
      caption.put({ ...halves, beside: halves.beside || !emblem }, cell, drafts, { tone, hugs: !emblem });
      picture?.put({ ...square, scale: side / EMBLEM_SIDE }, { width: EMBLEM_SIDE, height: EMBLEM_SIDE });
    },
    reveal() {
      if (emblem?.slams) caption.strike();
    },
    remove() {
      motion.finish();
      for (const part of [picture, caption]) part?.remove();
    },
  };
}
