import { dequal } from 'dequal';
import { easeInOut, easeOut, lerp } from './easing.ts';
import { mood } from './mood.ts';
import { animate, type Motion } from './motion.ts';
import { measure, type Pen } from './pen.ts';
import { type Position, type Size, Surface } from './surface.ts';

/**
 * How a change is shown: `live` in full, `quiet` briefly and with no flash (an undo), `instant` at once (on
 * connecting).
 */
export type Transition = 'live' | 'quiet' | 'instant';

/** Something on its way from one state to the next. */
export interface Change<Data> {
  now: Data;
  before: Data;
  /** How far the change has come, from 0 to 1. It is 1 at rest. */
  share: number;
  /** Whether it may flash and slam. */
  loud: boolean;
}

export interface Drawing<Data> {
  /** Draws the content, and gives its height. `height` is what it was given, and is 0 while it is measured. */
  content(pen: Pen, change: Change<Data>, width: number, height: number): number;
  background?(pen: Pen, change: Change<Data>, size: Size): void;
  /** How far its glows and tags reach outside its size. */
  bleed: number;
  /** How long a change takes, in milliseconds. */
  duration(before: Data, now: Data): number;
}

/** A longer glide would cross a face. */
const LONGEST_GLIDE = 160;

const atRest = <Data>(data: Data): Change<Data> => ({ now: data, before: data, share: 1, loud: false });

export const heightOf = <Data>(drawing: Drawing<Data>, data: Data, width: number): number =>
  measure((pen) => drawing.content(pen, atRest(data), width, 0));

/** A surface that shows one piece of data, and animates the difference when it is given the next. */
export class AnimatedSurface<Data> {
  readonly surface: Surface;
  private change: Change<Data>;
  private motion?: Motion;
  private position?: Position;
  private gliding?: Motion;

  constructor(
    parent: HTMLElement,
    private readonly drawing: Drawing<Data>,
    data: Data,
    transition: Transition,
  ) {
    this.change = atRest(data);
    this.surface = new Surface(parent, (pen, size) => this.draw(pen, size), drawing.bleed);
    const enter = (share: number): void => this.surface.pose({ y: 18 * (1 - easeOut(share)), alpha: easeOut(share) });
    animate(transition === 'instant' ? 0 : 380, enter);
  }

  get data(): Data {
    return this.change.now;
  }

  show(now: Data, transition: Transition): void {
    const before = this.change.now;
    if (dequal(before, now)) return;
    this.motion?.finish();
    const loud = transition === 'live' && !mood.calm;
    const duration = this.drawing.duration(before, now);
    this.motion = animate({ live: duration, quiet: Math.min(duration, 450), instant: 0 }[transition], (share) => {
      this.change = { now, before: share < 1 ? before : now, share, loud };
      this.surface.repaint();
    });
  }

  /** Stands it somewhere. A short way it glides, so that making room for another part does not catch the eye. */
  moveTo(to: Position, size: Size, transition: Transition): void {
    this.gliding?.finish();
    const from = this.position ?? to;
    this.position = to;
    const way = Math.hypot(to.x - from.x, to.y - from.y) / to.scale;
    const glides = transition !== 'instant' && from.scale === to.scale && way > 0 && way < LONGEST_GLIDE;
    this.gliding = animate(glides ? 260 : 0, (share) => {
      const gone = easeInOut(share);
      this.surface.put({ ...to, x: lerp(from.x, to.x, gone), y: lerp(from.y, to.y, gone) }, size);
    });
  }

  leave(transition: Transition): void {
    const fade = (share: number): void => this.surface.pose({ alpha: 1 - share });
    animate(transition === 'instant' ? 0 : 250, fade, () => this.surface.remove());
  }

  private draw(pen: Pen, size: Size): void {
    this.drawing.background?.(pen, this.change, size);
    this.drawing.content(pen, this.change, size.width, size.height);
  }
}
