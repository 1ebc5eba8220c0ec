import type { quat } from 'gl-matrix';
import type { RollBeat } from '../../engine/screen/beats.ts';
import type { Throw } from '../dice/throw.ts';
import { ThrownDie } from '../dice/thrown-die.ts';
import { berthsFor } from '../dice/tray.ts';
import { anyChance, chanceOf } from '../draw/chance.ts';
import { easeOut, lerp, phase } from '../draw/curves.ts';
import { animate, type Motion } from '../draw/motion.ts';
import { layer, offset, Pane, type Spot } from '../draw/pane.ts';
import { type RollLayout, SHARED } from './roll-layout.ts';
import { drawHeading, drawStakes, drawSum, drawVerdict } from './roll-text.ts';
import { striking } from './strike.ts';

export interface Rolling {
  beat: RollBeat;
  seq: number;
  plan: Throw;
  /** How each piece will lie. */
  resting: quat[];
  /** The roller's side: -1 for the left, 1 for the right. */
  side: number;
  /** On the clock of `performance.now()`. */
  began: number;
}

/** From the verdict until all is still. */
const AFTERGLOW_MS = 420;

/** One roll: who and what for, the dice, the sum and the verdict. Each is a pane, so that little is painted twice. */
export class Roll {
  private layout: RollLayout = SHARED;
  private readonly heading: Pane;
  private readonly sum: Pane;
  private readonly verdict: Pane;
  private readonly tray: HTMLElement;
  private readonly dice: ThrownDie[];
  private readonly motion: Motion;
  /** Null until the dice have landed. */
  private counted: number | null = null;
  private time = 0;

  constructor(
    parent: HTMLElement,
    readonly rolling: Rolling,
  ) {
    const { beat, plan, resting, side, began } = rolling;
    this.heading = new Pane(parent, (pen) => drawHeading(pen, beat, this.layout));
    this.sum = new Pane(parent, (pen) =>
      this.counted === null ? drawStakes(pen, beat, this.layout) : drawSum(pen, beat, this.layout, this.counted),
    );
    this.tray = layer(parent);
    this.dice = plan.tosses.map((toss, place) => {
      const { role, motion } = toss.piece.die;
      // What lands last is nobody's: it drops in from above.
      const from =
        motion === 'late'
          ? { x: anyChance(60, 260), y: -anyChance(300, 360) }
          : { x: side * anyChance(520, 640), y: anyChance(40, 230) };
      const beckons = role === 'house' && beat.effect === 'tempt';
      return new ThrownDie(this.tray, {
        toss,
        plan,
        resting: resting[place] as quat,
        from,
        colour: beat.colour,
        beckons,
      });
    });
    this.verdict = new Pane(parent, (pen) => drawVerdict(pen, beat, this.layout), 20);
    const length = plan.reveal + (beat.verdict || beat.aside ? AFTERGLOW_MS : 0);
    const gone = Math.min(length, performance.now() - began);
    this.motion = animate(length - gone, (share) =>
      this.seek(share < 1 ? lerp(gone, length, share) : Number.POSITIVE_INFINITY),
    );
  }

  put(corner: Spot, layout: RollLayout): void {
    const { width, heading, tray, sum, verdict } = layout;
    const { plan, beat } = this.rolling;
    this.layout = layout;
    this.heading.put(corner, { width, height: heading.height });
    this.sum.put(offset(corner, 0, heading.height + tray.height), { width, height: sum.height });
    this.verdict.put(offset(corner, 0, layout.height - verdict.height), { width, height: verdict.height });
    const apart = plan.tosses.filter(({ piece: { die } }) => die.role === 'house' && !die.kept).length;
    const centre = offset(corner, width / 2, heading.height + tray.height / 2);
    // The same faces lie in the same places, so nothing jumps when the house is called.
    const chance = chanceOf(`${beat.who} ${beat.dice.map(({ value }) => value)}`);
    berthsFor(this.dice.length, apart, tray, chance).forEach((berth, place) => {
      this.dice[place]?.put(centre, berth);
    });
    this.seek(this.time);
  }

  remove(): void {
    this.motion.finish();
    for (const part of [this.heading, this.sum, this.verdict, ...this.dice, this.tray]) part.remove();
  }

  private seek(time: number): void {
    const { plan, beat } = this.rolling;
    this.time = time;
    for (const die of this.dice) die.seek(time);
    const counting = phase(time, plan.counts, plan.reveal);
    const counted = time < plan.counts ? null : Math.round(easeOut(counting) * beat.total);
    if (counted !== this.counted) this.sum.repaint();
    this.counted = counted;
    this.sum.pose({ alpha: counted === null ? 1 : 0.3 + 0.7 * phase(counting, 0, 0.25) });
    this.verdict.pose(striking(time - plan.reveal));
  }
}
