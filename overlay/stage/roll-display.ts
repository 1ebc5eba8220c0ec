import type { quat } from 'gl-matrix';
import type { RollBeat } from '../../engine/screen/beats.ts';
import type { ThrowPlan } from '../dice/throw-plan.ts';
import { ThrownDie } from '../dice/thrown-die.ts';
import { restingPlaces } from '../dice/tray.ts';
import { easeOut, lerp, phase } from '../draw/easing.ts';
import { animate, type Motion } from '../draw/motion.ts';
import { randomBetween, seededRandom } from '../draw/random.ts';
import { layer, offset, type Position, Surface } from '../draw/surface.ts';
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
  private readonly tray: HTMLElement;
  private readonly dice: ThrownDie[];
  private readonly motion: Motion;
  /** The total as far as it has been counted. It is null until the dice have landed. */
  private counted: number | null = null;
  private time = 0;

  constructor(
    parent: HTMLElement,
    readonly staged: StagedRoll,
  ) {
    const { beat, plan, resting, side, began } = staged;
    this.heading = new Surface(parent, (pen) => drawHeading(pen, beat, this.layout));
    this.sum = new Surface(parent, (pen) =>
      this.counted === null ? drawStakes(pen, beat, this.layout) : drawSum(pen, beat, this.layout, this.counted),
    );
    this.tray = layer(parent);
    this.dice = plan.tosses.map((toss, place) => {
      const { role, motion } = toss.piece.die;
      // A late die is not thrown by the roller, so it drops in from above.
      const from =
        motion === 'late'
          ? { x: randomBetween(60, 260), y: -randomBetween(300, 360) }
          : { x: side * randomBetween(520, 640), y: randomBetween(40, 230) };
      const flares = role === 'house' && beat.effect === 'tempt';
      const { colour } = beat;
      return new ThrownDie(this.tray, { toss, plan, resting: resting[place] as quat, from, colour, flares });
    });
    this.verdict = new Surface(parent, (pen) => drawVerdict(pen, beat, this.layout), 20);
    const length = plan.reveal + (beat.verdict || beat.aside ? AFTERGLOW_MS : 0);
    const gone = Math.min(length, performance.now() - began);
    this.motion = animate(length - gone, (share) =>
      this.seek(share < 1 ? lerp(gone, length, share) : Number.POSITIVE_INFINITY),
    );
  }

  put(corner: Position, layout: RollLayout): void {
    const { width, heading, tray, sum, verdict } = layout;
    const { plan, beat } = this.staged;
    this.layout = layout;
    this.heading.put(corner, { width, height: heading.height });
    this.sum.put(offset(corner, 0, heading.height + tray.height), { width, height: sum.height });
    this.verdict.put(offset(corner, 0, layout.height - verdict.height), { width, height: verdict.height });
    const apart = plan.tosses.filter(({ piece: { die } }) => die.role === 'house' && !die.kept).length;
    const centre = offset(corner, width / 2, heading.height + tray.height / 2);
    // The same faces lie in the same places, so nothing jumps when the house is called.
    const random = seededRandom(`${beat.who} ${beat.dice.map(({ value }) => value)}`);
    restingPlaces(this.dice.length, apart, tray, random).forEach((restingPlace, place) => {
      this.dice[place]?.put(centre, restingPlace);
    });
    this.seek(this.time);
  }

  remove(): void {
    this.motion.finish();
    for (const part of [this.heading, this.sum, this.verdict, ...this.dice, this.tray]) part.remove();
  }

  private seek(time: number): void {
    const { plan, beat } = this.staged;
    this.time = time;
    for (const die of this.dice) die.seek(time);
    const counting = phase(time, plan.counts, plan.reveal);
    const counted = time < plan.counts ? null : Math.round(easeOut(counting) * beat.total);
    if (counted !== this.counted) this.sum.repaint();
    this.counted = counted;
    this.sum.pose({ alpha: counted === null ? 1 : 0.3 + 0.7 * phase(counting, 0, 0.25) });
    this.verdict.pose(slamPose(time - plan.reveal));
  }
}
