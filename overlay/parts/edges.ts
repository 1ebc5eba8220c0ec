import { faceZoneOf, type Rect } from '../../wire/cameras.ts';
import type { Transition } from '../draw/animated-surface.ts';
import { easeOut, lerp, phase } from '../draw/easing.ts';
import { dreadStep } from '../draw/mood.ts';
import { animate, type Motion } from '../draw/motion.ts';
import { seededRandom } from '../draw/random.ts';
import { layer, Surface } from '../draw/surface.ts';
import { REACH } from '../looks/growth.ts';
import { look } from '../looks/index.ts';

const LENGTHS: Record<Transition, number> = { live: 1400, quiet: 450, instant: 0 };
/** A side is never drawn shorter than this many units, or its art would be crowded. */
const LEAST_HEIGHT = 400;

/** A camera with its character's own dread or, with no cameras, the whole page with the table's. */
export interface DreadFrame {
  /** The character's id, or `table`. */
  id: string;
  /** In the page's pixels. */
  area: Rect;
  /** From 0 to 1. */
  dread: number;
}

/** Dread is the largest thing that stays up. Painted more coarsely, it takes far less memory, and stands back a little. */
const DETAIL = 0.6;

/** One camera at one step of dread, painted once on a canvas at each side. Neither reaches the face zone. */
class Growth {
  private readonly sides: [Surface, Surface];
  private motion?: Motion;
  /** Dice land at the side that is nearer the picture's edge, so dread starts from the other. */
  private startsLeft = true;

  constructor(
    parent: HTMLElement,
    id: string,
    readonly level: number,
  ) {
    const side = (left: boolean): Surface =>
      new Surface(
        parent,
        (pen, { height }) => {
          const first = left === this.startsLeft;
          const random = (name: string | number) => seededRandom(`${name} on side ${first} of ${id}`);
          pen.posed(left ? {} : { x: REACH, squeeze: -1 }, () => look().dread(pen, { height, first, level, random }));
        },
        0,
        DETAIL,
      );
    this.sides = [side(true), side(false)];
  }

  put(area: Rect, unit: number): void {
    const startsLeft = area.x + area.width / 2 >= innerWidth / 2 - 1;
    if (startsLeft !== this.startsLeft) for (const side of this.sides) side.repaint();
    this.startsLeft = startsLeft;
    // Over a whole page there may be faces anywhere, so it keeps as near the sides as it would in a grid of four.
    const room = Math.min(faceZoneOf(area).x - area.x, REACH * unit, (area.height * REACH) / LEAST_HEIGHT);
    const width = Math.max(1, Math.floor(room) - 1);
    const scale = width / REACH;
    const size = { width: REACH, height: Math.floor(area.height) / scale };
    this.sides[0].put({ x: area.x, y: area.y, scale }, size);
    this.sides[1].put({ x: area.x + area.width - width, y: area.y, scale }, size);
  }

  /** Reaches in from the camera's edges, from this share of its length. */
  arrive(from: number, transition: Transition): void {
    this.motion = animate(LENGTHS[transition], (share) =>
      this.pose(lerp(from, 1, easeOut(share)), phase(share, 0, 0.4)),
    );
  }

  /** Draws back to this share of its length, as it fades. */
  leave(to: number, transition: Transition): void {
    this.motion?.finish();
    const remove = (): void => {
      for (const side of this.sides) side.remove();
    };
    animate(LENGTHS[transition] / 2, (share) => this.pose(lerp(1, to, share), 1 - share), remove);
  }

  private pose(squeeze: number, alpha: number): void {
    const slack = ((1 - squeeze) * REACH) / 2;
    this.sides[0].pose({ x: -slack, squeeze, alpha });
    this.sides[1].pose({ x: slack, squeeze, alpha });
  }
}

/** The dread that creeps into each camera. A camera with none has no canvas. */
export class Edges {
  private readonly layer: HTMLElement;
  private growths = new Map<string, Growth>();

  constructor(parent: HTMLElement) {
    this.layer = layer(parent);
  }

  show(frames: DreadFrame[], unit: number, transition: Transition): void {
    const before = this.growths;
    this.growths = new Map();
    for (const { id, area, dread } of frames) {
      const level = dreadStep(dread);
      if (level === 0) continue;
      // A character may have more than one camera.
      let key = id;
      while (this.growths.has(key)) key += '+';
      const old = before.get(key);
      const growth = old?.level === level ? old : new Growth(this.layer, key, level);
      growth.put(area, unit);
      if (growth !== old) growth.arrive(old ? Math.min(1, (0.8 * old.level) / level) : 0.1, transition);
      this.growths.set(key, growth);
    }
    for (const [key, old] of before) {
      const next = this.growths.get(key);
      if (next !== old) old.leave(next && next.level > old.level ? 1 : 0.5, transition);
    }
  }
}
