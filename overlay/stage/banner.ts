import type { BannerBeat } from '../../engine/screen/beats.ts';
import { widthOf, wrap } from '../draw/fonts.ts';
import { colours, toneOf } from '../draw/mood.ts';
import { animate, type Motion } from '../draw/motion.ts';
import type { Pen } from '../draw/pen.ts';
import { offset, type Position, type Size, Surface } from '../draw/surface.ts';
import { Backdrop } from './backdrop.ts';
import { EMBLEMS } from './emblems.ts';
import { slamPose } from './slam.ts';
import type { StageItem } from './stage-item.ts';

const WIDTH = 860;
const EMBLEM: Size = { width: 280, height: 150 };
const ASIDE = { size: 36 } as const;
const ARRIVAL_MS = 800;

/** A few large words, under the emblem of their effect. */
export class Banner implements StageItem {
  readonly size: Size;
  private readonly backdrop: Backdrop;
  private readonly emblem: Surface;
  private readonly words: Surface;
  private readonly motion: Motion;
  private readonly top: number;
  private share = 0;

  constructor(parent: HTMLElement, { title, aside = '', tone, effect }: BannerBeat) {
    const long = widthOf(title, { size: 60, face: 'display' }) > WIDTH - 24;
    const type = { size: long ? 56 : 88, face: 'display' } as const;
    const titles = long ? wrap(title, type, WIDTH - 24, 3) : [title];
    const asides = wrap(aside, ASIDE, WIDTH - 24, 4);
    const titled = titles.length * type.size;
    this.top = effect ? EMBLEM.height - 6 : 26;
    this.size = { width: WIDTH, height: this.top + titled + asides.length * 44 + 36 };

    const drawEmblem = (pen: Pen): void => {
      if (!effect) return;
      pen.glow(0, 0, 130, 66, { colour: toneOf(tone), alpha: 0.4 * this.share });
      EMBLEMS[effect](pen, toneOf(tone), this.share);
    };
    const drawWords = (pen: Pen): void => {
      const centred = { align: 'centre', within: WIDTH - 24 } as const;
      const heading = { ...type, ...centred, colour: toneOf(tone), least: 56, halo: 24 };
      pen.writeLines(titles, WIDTH / 2, type.size * 0.8, type.size, heading);
      pen.writeLines(asides, WIDTH / 2, titled + 38, 44, { ...ASIDE, ...centred, colour: colours.ink });
    };
    this.backdrop = new Backdrop(parent, () => toneOf(tone));
    this.emblem = new Surface(parent, (pen) => pen.posed({ x: EMBLEM.width / 2, y: 82 }, () => drawEmblem(pen)));
    this.words = new Surface(parent, drawWords, 20);
    this.motion = animate(ARRIVAL_MS, (share) => {
      this.share = share;
      if (effect) this.emblem.repaint();
      this.words.pose(slamPose(share * ARRIVAL_MS));
    });
  }

  put(corner: Position): void {
    this.backdrop.put(corner, this.size);
    this.emblem.put(offset(corner, (WIDTH - EMBLEM.width) / 2, 0), EMBLEM);
    this.words.put(offset(corner, 0, this.top), { width: WIDTH, height: this.size.height - this.top - 20 });
  }

  remove(): void {
    this.motion.finish();
    for (const part of [this.backdrop, this.emblem, this.words]) part.remove();
  }
}
