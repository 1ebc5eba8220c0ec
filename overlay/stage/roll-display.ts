import type { quat } from 'gl-matrix';
import type { RollBeat } from '../../engine/screen/beats.ts';
import { DiceThrow } from '../dice/dice-throw.ts';
import type { ThrowPlan } from '../dice/throw-plan.ts';
import { easeOut, lerp, phase } from '../draw/easing.ts';
import { animate, type Motion } from '../draw/motion.ts';
import { offset, type Position, Surface } from '../draw/surface.ts';
import { type RollLayout, SHARED } from './roll-layout.ts';
import { drawHeading, drawStakes, drawSum, drawVerdict } from './roll-text.ts';
import { slamPose } from './slam.ts';

export interface StagedRoll {
  beat: RollBeat;
  seq: number;
  plan: ThrowPlan;
  /** How each piece will lie. */
  resting: quat[];
  /** The roller's side: -1 for the left, 1 for the right. */
  side: number;
  /** When it began, on the clock of `performance.now()`. */
  began: number;
}

/** The verdict takes this long to come to rest. */
const AFTERGLOW_MS = 420;

/**
 * One roll: who and what for, the dice, the sum and the verdict.
 * Each is a surface, so that little is painted twice.
 */
export class RollDisplay {
  private layout: RollLayout = SHARED;
  private readonly heading: Surface;
  private readonly sum: Surface;
  private readonly verdict: Surface;
  private readonly dice: DiceThrow;
  private readonly motion: Motion;
  /** The total as far as it has been counted. It is null until the dice have landed. */
  private counted: number | null = null;
  private time = 0;

  constructor(
    parent: HTMLElement,
    readonly staged: StagedRoll,
  ) {
    const { beat, plan, resting, began } = staged;
    this.heading = new Surface(parent, (pen) => drawHeading(pen, beat, this.layout));
    this.sum = new Surface(parent, (pen) =>
      this.counted === null ? drawStakes(pen, beat, this.layout) : drawSum(pen, beat, this.layout, this.counted),
    );
    this.dice = new DiceThrow(parent, beat, plan, resting);
    this.verdict = new Surface(parent, (pen) => drawVerdict(pen, beat, this.layout), 20);
    const length = plan.reveal + (beat.verdict || beat.aside ? AFTERGLOW_MS : 0);
    const gone = Math.min(length, performance.now() - began);
    this.motion = animate(length - gone, (share) =>
      this.seek(share < 1 ? lerp(gone, length, share) : Number.POSITIVE_INFINITY),
    );
  }

  put(corner: Position, layout: RollLayout): void {
    const { width, heading, tray, sum, verdict } = layout;
    this.layout = layout;
    this.heading.put(corner, { width, height: heading.height });
    this.sum.put(offset(corner, 0, heading.height + tray.height), { width, height: sum.height });
    this.verdict.put(offset(corner, 0, layout.height - verdict.height), { width, height: verdict.height });
    const { x, y, scale } = offset(corner, (width - tray.width) / 2, heading.height);
    const walls = { x: 0, y: 0, width: innerWidth, height: innerHeight };
    this.dice.put({ tray: { x, y, width: tray.width * scale, height: tray.height * scale }, walls, scale });
    this.seek(this.time);
  }

  remove(): void {
    this.motion.finish();
    for (const part of [this.heading, this.sum, this.verdict, this.dice]) part.remove();
  }

  private seek(time: number): void {
    const { plan, beat } = this.staged;
    this.time = time;
    this.dice.seek(time);
    const counting = phase(time, plan.counts, plan.reveal);
    const counted = time < plan.counts ? null : Math.round(easeOut(counting) * beat.total);
    if (counted !== this.counted) this.sum.repaint();
    this.counted = counted;
    this.sum.pose({ alpha: counted === null ? 1 : 0.3 + 0.7 * phase(counting, 0, 0.25) });
    this.verdict.pose(slamPose(time - plan.reveal));
  }
}
