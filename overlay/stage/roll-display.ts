import type { Tone } from '../../engine/screen/theme.ts';
import type { Rect } from '../../wire/cameras.ts';
import { DiceThrow } from '../dice/dice-throw.ts';
import { luckOf } from '../dice/luck.ts';
import { easeInOut, lerp, phase } from '../draw/easing.ts';
import { animate, type Motion } from '../draw/motion.ts';
import { layer } from '../draw/surface.ts';
import { Caption } from './caption.ts';
import { type Cell, cut, type Halves } from './cells.ts';
import type { Dimmer } from './dimmer.ts';
import type { StagedRoll } from './recent-rolls.ts';
import { layOutRoll, wallsOf } from './roll-layout.ts';
import { resultDrafts, stakesDrafts, verdictTone } from './roll-text.ts';
import type { StageItem } from './stage-item.ts';
import type { Lifted, Tempted } from './temptation.ts';

/** A best or a worst throw, or a die that tempts, flares for this long after the verdict. */
const AFTERGLOW_MS = 420;
const DIMMING_MS = 450;
/** Once the House Die is lifted, the other dice keep this share of their room. */
const ASIDE = 0.5;
const LIFTING_MS = 400;

/** One roll: the dice, and a caption that says the stakes and then the result. */
export class RollDisplay implements StageItem {
  private readonly caption: Caption;
  private readonly felt: HTMLElement;
  private readonly dice: DiceThrow;
  private readonly motions: Motion[] = [];
  private placed?: { cell: Cell; halves: Halves };
  /** How far the other dice have made way for a House Die that is lifted. */
  private aside = 0;
  private time = 0;
  /** Its House Die has left the throw, and hangs. */
  lifted = false;

  constructor(
    parent: HTMLElement,
    readonly staged: StagedRoll,
    private readonly dimmer: Dimmer,
  ) {
    const { beat, plan, resting, began } = staged;

    this.caption = new Caption(parent);
    this.felt = layer(parent);
    this.dice = new DiceThrow(this.felt, beat, plan, resting);
    const length = plan.reveal + (luckOf(beat) || beat.effect === 'tempt' ? AFTERGLOW_MS : 0);
    const gone = Math.min(length, performance.now() - began);
    this.motions.push(
      animate(length - gone, (share) => this.seek(share < 1 ? lerp(gone, length, share) : Number.POSITIVE_INFINITY)),
    );
  }

  get frame(): Tone {
    return this.tone ?? 'ink';
  }

  /** Where its House Die hangs once it is lifted. */
  get loft(): Rect | undefined {
    return this.rooms?.loft;
  }

  put(cell: Cell): void {
    const { beat, plan, draggedFrom } = this.staged;
    const halves = layOutRoll(cell, plan.tosses.length, beat.label);
    this.placed = { cell, halves };
    this.dice.put({ tray: halves.picture, walls: wallsOf(cell), scale: cell.scale, draggedFrom });
    this.write();
    this.seek(this.time);
    this.makeWay(this.aside);
  }

  reveal(): void {
    this.write();
    this.caption.strike();
  }

  /**
   * Takes the House Die out of the throw, if this is the roll that tempts them, and the other dice shrink aside.
   * An offer that is not new says nothing of a roll that is still in the air.
   */
  liftFor({ id, temptation }: Tempted, isNew: boolean): Lifted | undefined {
    const { beat, revealed } = this.staged;
    const offered = beat.dice.some(({ role, value }) => role === 'house' && value === temptation.die);
    if (this.lifted || beat.subject !== id || beat.effect !== 'tempt' || !offered || !(isNew || revealed))
      return undefined;
    this.lifted = true;
    this.motions.push(animate(LIFTING_MS, (share) => this.makeWay(easeInOut(share))));
    return { ...this.staged, from: this.dice.liftHouseDie() };
  }

  remove(): void {
    for (const motion of this.motions) motion.finish();
    for (const part of [this.caption, this.dice]) part.remove();
  }

  private get tone(): Tone | undefined {
    const { beat, revealed } = this.staged;
    return revealed ? verdictTone(beat) : beat.slow ? 'bad' : undefined;
  }

  /** The tray, divided between the House Die and the dice that it leaves behind. */
  private get rooms(): { tray: Rect; loft: Rect; left: Rect } | undefined {
    const tray = this.placed?.halves.picture;
    if (!tray) return undefined;
    const across = tray.width > tray.height;
    const [loft, left] = cut(tray, (across ? tray.width : tray.height) * (1 - ASIDE), across);
    return { tray, loft, left };
  }

  private makeWay(aside: number): void {
    this.aside = aside;
    if (!this.rooms || !aside) return;
    const { tray, left } = this.rooms;
    const x = left.x + left.width - (tray.x + tray.width) * ASIDE;
    const y = left.y + left.height - (tray.y + tray.height) * ASIDE;
    this.felt.style.transform = `translate(${x * aside}px, ${y * aside}px) scale(${lerp(1, ASIDE, aside)})`;
  }

  private write(): void {
    if (!this.placed) return;
    const { cell, halves } = this.placed;
    const { beat, revealed, explains } = this.staged;
    // A temptation is explained with its offer, which waits until the player chooses.
    const line = beat.effect === 'tempt' ? undefined : explains;
    const room = { width: halves.words.width / cell.scale, height: halves.words.height / cell.scale };
    const drafts = revealed
      ? resultDrafts(beat, room, { explains: line, listed: cell.listed })
      : stakesDrafts(beat, cell.listed);
    this.caption.put(halves, cell, drafts, { tone: this.tone });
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
