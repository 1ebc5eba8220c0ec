import { dequal } from 'dequal';
import type { Transition } from '../../draw/animated-surface.ts';
import { easeIn, easeInOut, easeOut, lerp, phase } from '../../draw/easing.ts';
import { mood } from '../../draw/mood.ts';
import { animate, type Motion } from '../../draw/motion.ts';
import { type Position, Surface } from '../../draw/surface.ts';
import { drawPage, type Photograph } from './draw-sheet.ts';
import type { Page, Sheet } from './sheet.ts';

/** In milliseconds. A slow reader manages about 16 letters a second. */
const READING = { page: 3000, letter: 62, picture: 10_000 };
const CLOSE_UP = { ms: 5000, settling: 500, share: 0.74, leastGain: 1.4 };
const ENTERING = { live: 650, quiet: 300, instant: 0 };
const BLEED = 12;

const timeFor = ({ lines }: Page): number =>
  lines.length ? lines.reduce((sum, { text }) => sum + text.length * READING.letter, READING.page) : READING.picture;

/** One handout on the screen. It turns its own pages, round and round, and draws nothing in between. */
export class ShownHandout {
  private readonly surface: Surface;
  private page = 0;
  private fade = 1;
  private turning?: ReturnType<typeof setTimeout>;
  private motion?: Motion;
  /** While it is held up large, this is where. */
  private closeUp?: Position;

  constructor(
    private readonly layer: HTMLElement,
    private sheet: Sheet,
    private corner: Position,
    private photograph: Photograph | undefined,
  ) {
    this.surface = new Surface(layer, (pen) => drawPage(pen, this.sheet, this.page, this.photograph, this.fade), BLEED);
    this.surface.put(corner, sheet);
    this.turnLater();
  }

  /** With `holdsUp`, it is first shown large in the middle of the picture. */
  enter(transition: Transition, holdsUp: boolean): void {
    const { width, height } = this.sheet;
    const scale = Math.min(innerWidth / width, innerHeight / height) * CLOSE_UP.share;
    if (holdsUp && transition === 'live' && scale > this.corner.scale * CLOSE_UP.leastGain) {
      this.closeUp = { x: (innerWidth - width * scale) / 2, y: (innerHeight - height * scale) / 2, scale };
      this.surface.put(this.closeUp, this.sheet);
      this.layer.style.zIndex = '1';
    }
    const slides = transition === 'live' && !mood.calm;
    const step = (share: number): void => {
      const left = slides ? 1 - easeOut(share) : 0;
      this.surface.pose({ y: -46 * left, squeeze: 1 - 0.5 * left ** 2, alpha: phase(share, 0, 0.5) });
    };
    if (!this.closeUp) this.motion = animate(ENTERING[transition], step);
    else {
      const entering = ENTERING.live / CLOSE_UP.ms;
      this.motion = animate(
        CLOSE_UP.ms,
        (share) => step(phase(share, 0, entering)),
        () => this.settle(),
      );
    }
  }

  show(sheet: Sheet, corner: Position, photograph: Photograph | undefined): void {
    this.corner = corner;
    if (!dequal(sheet, this.sheet) || photograph?.bitmap !== this.photograph?.bitmap) {
      // A reader keeps their place, as near as may be, when the room changes.
      this.page = Math.floor((this.page * sheet.body.pages.length) / this.sheet.body.pages.length);
      this.sheet = sheet;
      this.photograph = photograph;
      this.surface.repaint();
      this.turnLater();
    }
    this.surface.put(this.closeUp ?? corner, sheet);
  }

  /** Ends the close-up, if there is one. */
  settle(): void {
    const at = this.closeUp;
    if (!at) return;
    this.closeUp = undefined;
    this.motion?.finish();
    this.surface.put(this.corner, this.sheet);
    const { x, y, scale } = this.corner;
    const gain = at.scale / scale;
    const across = (at.x - x) / scale + (this.sheet.width * (gain - 1)) / 2;
    const down = (at.y - y) / scale + (this.sheet.height * (gain - 1)) / 2;
    this.motion = animate(CLOSE_UP.settling, (share) => {
      const left = 1 - easeInOut(share);
      this.surface.pose({ x: across * left, y: down * left, scale: lerp(1, gain, left) });
      if (share === 1) this.layer.style.zIndex = '';
    });
  }

  leave(transition: Transition): void {
    clearTimeout(this.turning);
    this.closeUp = undefined;
    this.layer.style.zIndex = '';
    this.motion?.finish();
    const drop = transition === 'live' && !mood.calm ? 30 : 0;
    const step = (share: number): void => this.surface.pose({ y: drop * easeIn(share), alpha: 1 - share });
    animate({ live: 400, quiet: 150, instant: 0 }[transition], step, () => this.surface.remove());
  }

  private turnLater(): void {
    clearTimeout(this.turning);
    const { pages } = this.sheet.body;
    if (pages.length < 2) return;
    this.turning = setTimeout(
      () => {
        this.page = (this.page + 1) % pages.length;
        this.turnLater();
        animate(250, (share) => {
          this.fade = share;
          this.surface.repaint();
        });
      },
      timeFor(pages[this.page] as Page),
    );
  }
}
