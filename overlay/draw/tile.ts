import { easeOut } from './curves.ts';
import { mood } from './mood.ts';
import { animate, type Motion } from './motion.ts';
import { Pane, type Size, type Spot } from './pane.ts';
import { measure, type Pen } from './pen.ts';

/** `live` is play as it happens, `quiet` winds back an undo, and `instant` is the present on connecting. */
export type Manner = 'live' | 'quiet' | 'instant';

/** Something on its way from one state to the next. */
export interface Change<Thing> {
  now: Thing;
  before: Thing;
  /** From 0 to 1, and 1 at rest. */
  share: number;
  /** Whether it may flash and slam. */
  loud: boolean;
}

export interface TileLook<Thing> {
  /** Draws the content, and gives its height. */
  content(pen: Pen, change: Change<Thing>, width: number): number;
  ground?(pen: Pen, change: Change<Thing>, size: Size): void;
  /** How long a change takes, in milliseconds. */
  pace(before: Thing, now: Thing): number;
}

const BLEED = 40;

export const same = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

const atRest = <Thing>(thing: Thing): Change<Thing> => ({ now: thing, before: thing, share: 1, loud: false });

export const heightOf = <Thing>(look: TileLook<Thing>, thing: Thing, width: number): number =>
  measure((pen) => look.content(pen, atRest(thing), width));

/** A pane that shows one piece of data, and animates the difference when it is given the next. */
export class Tile<Thing> {
  readonly pane: Pane;
  private change: Change<Thing>;
  private size: Size = { width: 0, height: 0 };
  private motion?: Motion;

  constructor(
    parent: HTMLElement,
    private readonly look: TileLook<Thing>,
    thing: Thing,
    manner: Manner,
  ) {
    this.change = atRest(thing);
    this.pane = new Pane(parent, (pen) => this.draw(pen), BLEED);
    const enter = (share: number): void => this.pane.pose({ y: 18 * (1 - easeOut(share)), alpha: easeOut(share) });
    animate(manner === 'instant' ? 0 : 380, enter);
  }

  get thing(): Thing {
    return this.change.now;
  }

  show(now: Thing, manner: Manner): void {
    const before = this.change.now;
    if (same(before, now)) return;
    this.motion?.finish();
    const loud = manner === 'live' && !mood.calm;
    const pace = this.look.pace(before, now);
    this.motion = animate({ live: pace, quiet: Math.min(pace, 450), instant: 0 }[manner], (share) => {
      this.change = { now, before: share < 1 ? before : now, share, loud };
      this.pane.repaint();
    });
  }

  put(spot: Spot, size: Size): void {
    this.size = size;
    this.pane.put(spot, size);
  }

  leave(manner: Manner): void {
    const fade = (share: number): void => this.pane.pose({ alpha: 1 - share });
    animate(manner === 'instant' ? 0 : 250, fade, () => this.pane.remove());
  }

  private draw(pen: Pen): void {
    this.look.ground?.(pen, this.change, this.size);
    this.look.content(pen, this.change, this.size.width);
  }
}
