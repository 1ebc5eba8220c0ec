import type { RollBeat } from '../../engine/screen/beats.ts';
import { lies } from '../../engine/screen/beats.ts';
import { restingOrientation } from '../dice/flight.ts';
import type { Throw } from '../dice/throw.ts';
import { anyChance } from '../draw/chance.ts';
import type { Rolling } from './roll.ts';

/** Answers that come further apart than this no longer share the stage. */
const TOGETHER_MS = 20_000;
const KEPT = 12;

/** The latest roll of each of the latest rollers, so that their dice can be found lying as they fell. */
export class RollMemory {
  private rollings: Rolling[] = [];

  /** Takes in a new roll, and gives all that share the stage with it, in the order that they came. */
  add(beat: RollBeat, seq: number, plan: Throw, side: number): Rolling[] {
    const own = this.rollings.filter((earlier) => earlier.beat.who === beat.who);
    const last = own.at(-1);
    const resting = plan.tosses.map(({ piece }, index) => {
      const { sides, value } = piece.die;
      const was = last?.plan.tosses[index]?.piece.die;
      const unmoved = lies(piece.die) && was?.sides === sides && was.value === value;
      return (unmoved && last?.resting[index]) || restingOrientation(piece, anyChance);
    });
    const rolling = { beat, seq, plan, resting, side, began: performance.now() };
    // One roller may throw several in a group, as a blast does. Dice that are taken up again replace their first roll.
    const afresh = !beat.dice.some(lies);
    const replaced = own.filter((earlier) => !(afresh && beat.group && earlier.beat.group === beat.group));
    this.rollings = [...this.rollings.filter((earlier) => !replaced.includes(earlier)), rolling].slice(-KEPT);
    if (!beat.group) return [rolling];
    return this.rollings.filter(
      (other) => other.beat.group === beat.group && rolling.began - other.began < TOGETHER_MS,
    );
  }

  drop(seq: number): void {
    this.rollings = this.rollings.filter((rolling) => rolling.seq !== seq);
  }

  clear(): void {
    this.rollings = [];
  }
}
