import type { BannerBeat } from '../../engine/screen/beats.ts';
import { widthOf, wrap } from '../draw/fonts.ts';
import { colourOf, colours } from '../draw/mood.ts';
import { animate } from '../draw/motion.ts';
import type { Pen } from '../draw/pen.ts';
import { offset, type Size, Surface } from '../draw/surface.ts';
import { Backdrop } from './backdrop.ts';
import { EMBLEMS } from './emblems.ts';
import { slamPose } from './slam.ts';
import type { StageItem } from './stage-item.ts';

const WIDTH = 860;
const EMBLEM: Size = { width: 280, height: 150 };
const ASIDE = { size: 36 } as const;
const ARRIVAL_MS = 800;

/** A few large words, under the emblem of their effect. */
export function showBanner(parent: HTMLElement, { title, aside = '', tone, effect }: BannerBeat): StageItem {
  const long = widthOf(title, { size: 60, face: 'display' }) > WIDTH - 24;
  const font = { size: long ? 56 : 88, face: 'display' } as const;
  const titles = long ? wrap(title, font, WIDTH - 24, 3) : [title];
  const asides = wrap(aside, ASIDE, WIDTH - 24, 4);
  const titled = titles.length * font.size;
  const top = effect ? EMBLEM.height - 6 : 26;
  const size = { width: WIDTH, height: top + titled + asides.length * 44 + 36 };
  let arrived = 0;

  const drawEmblem = (pen: Pen): void => {
    if (!effect) return;
    pen.glow(0, 0, 130, 66, { colour: colourOf(tone), alpha: 0.4 * arrived });
    EMBLEMS[effect]?.(pen, colourOf(tone), arrived);
  };
  const drawWords = (pen: Pen): void => {
    const centred = { align: 'centre', within: WIDTH - 24 } as const;
    const heading = { ...font, ...centred, colour: colourOf(tone), least: 56, halo: 24 };
    pen.writeLines(titles, WIDTH / 2, font.size * 0.8, font.size, heading);
    pen.writeLines(asides, WIDTH / 2, titled + 38, 44, { ...ASIDE, ...centred, colour: colours.ink });
  };
  const backdrop = new Backdrop(parent, () => colourOf(tone));
  const emblem = new Surface(parent, (pen) => pen.posed({ x: EMBLEM.width / 2, y: 82 }, () => drawEmblem(pen)));
  const words = new Surface(parent, drawWords, 20);
  const motion = animate(ARRIVAL_MS, (share) => {
    arrived = share;
    if (effect) emblem.repaint();
    words.pose(slamPose(share * ARRIVAL_MS));
  });

  return {
    size,
    put(corner) {
      backdrop.put(corner, size);
      emblem.put(offset(corner, (WIDTH - EMBLEM.width) / 2, 0), EMBLEM);
      words.put(offset(corner, 0, top), { width: WIDTH, height: size.height - top - 20 });
    },
    remove() {
      motion.finish();
      for (const part of [backdrop, emblem, words]) part.remove();
    },
  };
}
