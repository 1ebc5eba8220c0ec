import { colours } from '../draw/mood.ts';
import { offset, type Size, type Spot } from '../draw/pane.ts';
import { Band } from './band.ts';
import { Roll, type Rolling } from './roll.ts';
import { type RollLayout, SHARED, soloLayout } from './roll-layout.ts';
import { labelOf, verdictColour } from './roll-text.ts';
import type { Scene } from './scene.ts';

/** One roll on its band, or side by side the answers to one question from the GM. */
export class Rolls implements Scene {
  private readonly band: Band;
  private rolls: Roll[] = [];
  /** The roll whose verdict colours the band. */
  private judged?: Rolling;

  constructor(
    private readonly parent: HTMLElement,
    private readonly room: () => Size,
  ) {
    this.band = new Band(parent, () => (this.judged ? verdictColour(this.judged.beat) : colours.muted));
  }

  /** Makes these the rolls on the stage. Those already there carry on. */
  cast(rollings: Rolling[]): void {
    const old = this.rolls;
    for (const roll of old) if (!rollings.includes(roll.rolling)) roll.remove();
    this.rolls = rollings.map(
      (rolling) => old.find((roll) => roll.rolling === rolling) ?? new Roll(this.parent, rolling),
    );
    this.reveal(undefined);
  }

  /** A band that is not shared takes the verdict's colour. */
  reveal(rolling: Rolling | undefined): void {
    const judged = rolling?.beat.verdict && this.rolls.length === 1 ? rolling : undefined;
    if (judged !== this.judged) this.band.repaint();
    this.judged = judged;
  }

  get rollings(): Rolling[] {
    return this.rolls.map(({ rolling }) => rolling);
  }

  get size(): Size {
    const { layout, columns } = this.grid();
    return { width: layout.width * columns, height: layout.height * Math.ceil(this.rolls.length / columns) };
  }

  get dense(): boolean {
    return this.rolls.length > 1;
  }

  put(corner: Spot): void {
    const { layout, columns } = this.grid();
    this.band.put(corner, this.size, layout);
    this.rolls.forEach((roll, place) => {
      const row = Math.floor(place / columns);
      const indent = Math.max(0, (row + 1) * columns - this.rolls.length) / 2;
      roll.put(offset(corner, ((place % columns) + indent) * layout.width, row * layout.height), layout);
    });
  }

  remove(): void {
    for (const part of [this.band, ...this.rolls]) part.remove();
  }

  private grid(): { layout: RollLayout; columns: number } {
    const count = this.rolls.length;
    const only = count === 1 && this.rolls[0]?.rolling;
    if (only) return { layout: soloLayout(only.beat, labelOf(only.beat), only.plan.tosses.length), columns: 1 };
    const most = Math.max(2, Math.floor(this.room().width / SHARED.width));
    return { layout: SHARED, columns: Math.ceil(count / Math.ceil(count / most)) };
  }
}
