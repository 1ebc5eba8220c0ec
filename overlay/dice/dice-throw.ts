import { dequal } from 'dequal';
import type { quat } from 'gl-matrix';
import type { RollBeat } from '../../engine/screen/beats.ts';
import { phase } from '../draw/easing.ts';
import { layer } from '../draw/surface.ts';
import { Flourish } from './flourish.ts';
import { luckOf } from './luck.ts';
import type { ThrowPlan } from './throw-plan.ts';
import { ThrownDie } from './thrown-die.ts';
import { type Felt, tracksOf } from './tracks.ts';
import type { RestingPlace } from './tray.ts';

export type { Felt };

/** The flourish of a best or a worst throw opens as the sum is counted, and ends this long after the verdict. */
const FLOURISH_MS = 400;

/** What decided each die's place. A later throw in which it still lies there takes that over, so nothing jumps. */
const scatterings = new WeakMap<quat, string>();

/** The dice of one roll, from the hand until they lie still. */
export class DiceThrow {
  private readonly layer: HTMLElement;
  /** A House Die that has been lifted leaves a gap. */
  private readonly dice: (ThrownDie | undefined)[];
  private readonly flourish?: Flourish;
  private readonly scattering: string;
  /** The House Die's place among the pieces, or -1. */
  private readonly house: number;
  private felt?: Felt;
  private places: RestingPlace[] = [];
  private time = 0;

  /** `resting` is how each piece will lie. */
  constructor(
    parent: HTMLElement,
    beat: RollBeat,
    private readonly plan: ThrowPlan,
    private readonly resting: quat[],
  ) {
    this.layer = layer(parent);
    this.dice = plan.tosses.map((toss) => new ThrownDie(this.layer, beat, plan, toss));
    this.house = plan.tosses.findIndex(({ piece }) => piece.die.role === 'house');
    const luck = luckOf(beat);
    if (luck) this.flourish = new Flourish(this.layer, luck);
    const earlier = resting.map((orientation) => scatterings.get(orientation)).find(Boolean);
    this.scattering = earlier ?? `${beat.who} ${beat.dice.map(({ value }) => value)}`;
    for (const orientation of resting) scatterings.set(orientation, this.scattering);
  }

  put(felt: Felt): void {
    if (dequal(felt, this.felt)) return;
    this.felt = felt;
    const { tosses, landed } = this.plan;
    const tracks = tracksOf(this.plan, this.resting, felt, this.scattering);
    for (const [at, track] of tracks.entries()) this.dice[at]?.put(track);
    this.places = tracks.map((track) => track(landed)).map(({ x, y, radius }) => ({ x, y, radius }));
    const kept = this.places.filter((_, at) => tosses[at]?.piece.die.kept);
    this.flourish?.put(felt.tray, kept);
    this.seek(this.time);
  }

  /** Shows the dice as they are this many milliseconds into the roll. */
  seek(time: number): void {
    this.time = time;
    for (const die of this.dice) die?.seek(time);
    this.flourish?.seek(phase(time, this.plan.counts, this.plan.reveal + FLOURISH_MS));
  }

  /** Takes the House Die off the table, and gives where it lay, in the page's pixels. */
  liftHouseDie(): RestingPlace | undefined {
    this.dice[this.house]?.remove();
    this.dice[this.house] = undefined;
    return this.places[this.house];
  }

  remove(): void {
    for (const part of [...this.dice, this.flourish, this.layer]) part?.remove();
  }
}
