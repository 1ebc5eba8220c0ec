import type { Rect } from '../../wire/cameras.ts';
import { DiceThrow } from '../dice/dice-throw.ts';
import type { RestingPlace } from '../dice/tray.ts';
import { lerp, phase } from '../draw/easing.ts';
import { animate, type Motion } from '../draw/motion.ts';
import { layer } from '../draw/surface.ts';
import { CameraFrame } from './camera-frame.ts';
import { Caption } from './caption.ts';
import type { Cell } from './cells.ts';
import type { Dimmer } from './dimmer.ts';
import type { StagedRoll } from './recent-rolls.ts';
import { layOutRoll, type RollLayout, wallsOf } from './roll-layout.ts';
import { resultDrafts, stakesDrafts, verdictTone } from './roll-text.ts';
import type { StageItem } from './stage-item.ts';

/** Dice that flare with the verdict take this long to come to rest. */
const AFTERGLOW_MS = 420;
const DIMMING_MS = 450;

/** One roll: the dice, and a caption that says the stakes and then the result. */
export class RollDisplay implements StageItem {
  private readonly frame: CameraFrame;
  private readonly caption: Caption;
  private readonly felt: HTMLElement;
  private readonly dice: DiceThrow;
  private readonly motions: Motion[] = [];
  private placed?: { cell: Cell; layout: RollLayout };
  private time = 0;
  /** Its House Die has left the throw, and hangs. */
  lifted = false;

  constructor(
    parent: HTMLElement,
    readonly staged: StagedRoll,
    private readonly dimmer: Dimmer,
  ) {
    const { beat, plan, resting, began } = staged;
    this.frame = new CameraFrame(parent);
    this.caption = new Caption(parent);
    this.felt = layer(parent);
    this.dice = new DiceThrow(this.felt, beat, plan, resting);
    const length = plan.reveal + AFTERGLOW_MS;
    const gone = Math.min(length, performance.now() - began);
    this.motions.push(
      animate(length - gone, (share) => this.seek(share < 1 ? lerp(gone, length, share) : Number.POSITIVE_INFINITY)),
    );
  }

  /** Where its House Die hangs once it is lifted. */
  get loft(): Rect | undefined {
    return this.placed?.layout.loft ?? this.placed?.layout.picture;
  }

  put(cell: Cell): void {
    const { beat, plan, draggedFrom } = this.staged;
    const hangs = beat.dice.some(({ role }) => role === 'house');
    const layout = layOutRoll(cell, plan.tosses.length, hangs);
    this.placed = { cell, layout };
    this.dice.put({ tray: layout.tray, walls: wallsOf(cell), scale: cell.scale, draggedFrom });
    this.frame.put(cell);
    this.write();
    this.seek(this.time);
  }

  reveal(): void {
    this.write();
    this.caption.strike();
  }

  giveWay(): void {
    this.frame.remove();
  }

  /** Takes the House Die out of the throw, and gives where it lay. With no room over them, the other dice make way. */
  liftHouseDie(): { from?: RestingPlace; explains?: string } | undefined {
    if (this.lifted) return undefined;
    this.lifted = true;
    if (!this.placed?.layout.loft)
      this.motions.push(animate(500, (share) => this.felt.style.setProperty('opacity', String(1 - share))));
    return { from: this.dice.liftHouseDie(), explains: this.staged.explains };
  }

  remove(): void {
    for (const motion of this.motions) motion.finish();
    for (const part of [this.frame, this.caption, this.dice]) part.remove();
  }

  private write(): void {
    if (!this.placed) return;
    const { beat, revealed, explains } = this.staged;
    const tone = revealed ? verdictTone(beat) : beat.slow ? 'bad' : undefined;
    // A temptation is explained with its offer, which waits until the player chooses.
    const drafts = revealed ? resultDrafts(beat, beat.effect === 'tempt' ? undefined : explains) : stakesDrafts(beat);
    this.caption.put(this.placed.layout, this.placed.cell.scale, drafts, { tone });
    this.frame.colour(tone);
  }

  private seek(time: number): void {
    this.time = time;
    if (!this.placed) return;
    const { beat, plan } = this.staged;
    this.dice.seek(time);
    const depth = Math.min(phase(time, 0, DIMMING_MS), 1 - phase(time, plan.landed - DIMMING_MS, plan.landed));
    if (beat.slow) this.dimmer.dim(this, this.placed.cell, depth);
  }
}
