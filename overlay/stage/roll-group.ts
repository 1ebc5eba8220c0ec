import { colours } from '../draw/mood.ts';
import { offset, type Position, type Size } from '../draw/surface.ts';
import { Backdrop } from './backdrop.ts';
import { RollDisplay, type StagedRoll } from './roll-display.ts';
import { type RollLayout, SHARED, soloLayout } from './roll-layout.ts';
import { labelOf, verdictColour } from './roll-text.ts';
import type { StageItem } from './stage-item.ts';

/** One roll on its backdrop, or side by side the answers to one question from the GM. */
export class RollGroup implements StageItem {
  private readonly backdrop: Backdrop;
  private rolls: RollDisplay[] = [];
  /** The roll whose verdict colours the backdrop. */
  private judged?: StagedRoll;

  constructor(
    private readonly parent: HTMLElement,
    private readonly widthToFill: () => number,
  ) {
    this.backdrop = new Backdrop(parent, () => (this.judged ? verdictColour(this.judged.beat) : colours.muted));
  }

  /** Makes these the rolls on the stage. Those already there carry on. */
  show(stagedRolls: StagedRoll[]): void {
    const old = this.rolls;
    for (const roll of old) if (!stagedRolls.includes(roll.staged)) roll.remove();
    this.rolls = stagedRolls.map(
      (staged) => old.find((roll) => roll.staged === staged) ?? new RollDisplay(this.parent, staged),
    );
    this.reveal(undefined);
  }

  /** A backdrop that is not shared takes the verdict's colour. */
  reveal(staged: StagedRoll | undefined): void {
    const judged = staged?.beat.verdict && this.rolls.length === 1 ? staged : undefined;
    if (judged !== this.judged) this.backdrop.repaint();
    this.judged = judged;
  }

  get stagedRolls(): StagedRoll[] {
    return this.rolls.map(({ staged }) => staged);
  }

  get size(): Size {
    const { layout, columns } = this.grid();
    return { width: layout.width * columns, height: layout.height * Math.ceil(this.rolls.length / columns) };
  }

  get dense(): boolean {
    return this.rolls.length > 1;
  }

  put(corner: Position): void {
    const { layout, columns } = this.grid();
    this.backdrop.put(corner, this.size, layout);
    this.rolls.forEach((roll, place) => {
      const row = Math.floor(place / columns);
      const indent = Math.max(0, (row + 1) * columns - this.rolls.length) / 2;
      roll.put(offset(corner, ((place % columns) + indent) * layout.width, row * layout.height), layout);
    });
  }

  remove(): void {
    for (const part of [this.backdrop, ...this.rolls]) part.remove();
  }

  private grid(): { layout: RollLayout; columns: number } {
    const count = this.rolls.length;
    const only = count === 1 && this.rolls[0]?.staged;
    if (only) return { layout: soloLayout(only.beat, labelOf(only.beat), only.plan.tosses.length), columns: 1 };
    const most = Math.max(2, Math.floor(this.widthToFill() / SHARED.width));
    return { layout: SHARED, columns: Math.ceil(count / Math.ceil(count / most)) };
  }
}
