import type { Beat, Effect, RollBeat } from '../../engine/screen/beats.ts';
import type { TableView } from '../../wire/messages.ts';
import type { ThrowPlan } from '../dice/throw-plan.ts';
import type { Transition } from '../draw/animated-surface.ts';
import { clamp, easeIn } from '../draw/easing.ts';
import { animate, type Motion, shake } from '../draw/motion.ts';
import { layer, type Position } from '../draw/surface.ts';
import { showBanner } from './banner.ts';
import { showCard } from './card.ts';
import { showFootnote } from './footnote.ts';
import { RecentRolls } from './recent-rolls.ts';
import { RollGroup } from './roll-group.ts';
import type { StageItem } from './stage-item.ts';
import type { Surroundings } from './surroundings.ts';

/** Between crowded plates an item shrinks this far, which takes its 32 px lines to 24. */
const SQUEEZE = 0.75;
/** An explanation that has been up for less than this stays under the next banner too. */
const READING_MS = 3000;
const LEAVING_MS = 240;
const SHAKES: Partial<Record<Effect, number>> = { doom: 7, omen: 9, wound: 12, fall: 8, death: 16 };

/** Where beats play, one after another. */
export class Stage {
  private readonly layer: HTMLElement;
  private readonly recentRolls = new RecentRolls();
  private item?: StageItem;
  private footnote?: StageItem;
  private explained: { text: string; at: number }[] = [];
  private beat?: Beat;
  /** The entry that the item is from. */
  private seq?: number;
  private fading?: Motion;
  private leaving = false;
  private middle: Position = { x: 0, y: 0, scale: 1 };
  /** The height that is left for the stage between crowded nameplates. */
  private space = Number.POSITIVE_INFINITY;

  constructor(
    parent: HTMLElement,
    private readonly around: Surroundings,
  ) {
    this.layer = layer(parent);
  }

  get busy(): boolean {
    return this.item !== undefined;
  }

  /** Shows what waits on the stage between beats, such as a House Die that tempts. Null takes it down. */
  showView(_view: TableView | null, _transition: Transition): void {}

  /** Shows who rolls and what for, and nothing of the result, until the same beat is played or dropped. */
  hold(_beat: RollBeat, _seq: number): void {}

  /** Starts a beat, and gives what to call when its verdict strikes. `after` is the table as its entry leaves it. */
  play(beat: Beat, seq: number, plan: ThrowPlan | undefined, _after?: TableView, explains?: string): () => void {
    if (this.leaving) this.fading?.finish();
    if (!this.item) this.fading = animate(120, (share) => this.pose({ alpha: share }));
    this.beat = beat;
    this.seq = seq;
    const reveal = this.start(beat, seq, plan);
    this.explain(this.explained.filter(({ at }) => beat.kind === 'banner' && performance.now() - at < READING_MS));
    return () => {
      if (this.beat !== beat) return;
      reveal?.();
      if (explains) this.explain([...this.explained, { text: explains, at: performance.now() }]);
      const strength = beat.kind !== 'card' && beat.effect && SHAKES[beat.effect];
      if (strength) shake(strength, (x, y) => this.leaving || this.pose({ x, y }));
    };
  }

  /**
   * Fades the stage out.
   * A beat with the `tempt` effect shrinks towards its subject's nameplate, where the choice waits.
   */
  leave(): void {
    if (!this.item || this.leaving) return;
    this.fading?.finish();
    this.leaving = true;
    const plate = this.beat?.effect === 'tempt' ? this.around.middleOf(this.beat.subject) : undefined;
    this.beat = undefined;
    const go = (share: number): void => {
      const gone = easeIn(share) * 0.8;
      if (plate) this.pose({ x: plate.x * gone, y: plate.y * gone, scale: 1 - gone, alpha: 1 - easeIn(share) });
      else this.pose({ alpha: 1 - share });
    };
    this.fading = animate(LEAVING_MS * (plate ? 1.6 : 1), go, () => {
      this.replace(undefined);
      this.explain([]);
      this.leaving = false;
    });
  }

  /** Empties the stage at once, and no earlier roll comes back beside a later one. */
  clear(): void {
    this.recentRolls.clear();
    this.leave();
    this.fading?.finish();
  }

  /** Takes one entry off. If rolls that shared the stage with it stay, this gives the entry of the last. */
  drop(seq: number): number | undefined {
    this.recentRolls.drop(seq);
    const { item } = this;
    const beside = item instanceof RollGroup ? item.stagedRolls.filter((staged) => staged.seq !== seq) : [];
    if (this.seq === seq) {
      this.beat = undefined;
      this.seq = beside.at(-1)?.seq;
      this.explain([]);
      if (beside.length === 0) this.leave();
    }
    if (item instanceof RollGroup && beside.length > 0 && beside.length < item.stagedRolls.length) {
      item.show(beside);
      this.arrange();
    }
    return this.seq;
  }

  private start(beat: Beat, seq: number, plan: ThrowPlan | undefined): (() => void) | undefined {
    if (beat.kind === 'banner') this.replace(showBanner(this.layer, beat));
    if (beat.kind === 'card') this.replace(showCard(this.layer, beat));
    if (beat.kind !== 'roll' || !plan) return undefined;
    const space = (): number => innerWidth / this.middle.scale;
    const rolls = this.item instanceof RollGroup ? this.item : new RollGroup(this.layer, space);
    const stagedRolls = this.recentRolls.add(
      beat,
      seq,
      plan,
      (this.around.middleOf(beat.subject)?.x ?? innerWidth) <= innerWidth / 2 ? -1 : 1,
    );
    rolls.show(stagedRolls);
    this.replace(rolls);
    return () => rolls.reveal(stagedRolls.at(-1));
  }

  private replace(item: StageItem | undefined): void {
    if (this.item !== item) this.item?.remove();
    this.item = item;
  }

  private explain(lines: typeof this.explained): void {
    this.explained = lines;
    this.footnote?.remove();
    const texts = lines.map(({ text }) => text);
    this.footnote = texts.length ? showFootnote(this.layer, texts) : undefined;
    this.arrange();
  }

  /** An item larger than usual grows from the middle, as far as the page allows. */
  arrange(): void {
    const { area, scale: unit } = this.around.spaceOf(undefined);
    this.middle = { x: area.x + area.width / 2, y: area.y + area.height / 2, scale: unit };
    this.space = area.height / unit;
    const { item, footnote, middle } = this;
    if (!item) return;
    const { width, height } = item.size;
    const squeeze = item.dense ? 1 : clamp(this.space / height, SQUEEZE);
    const scale = Math.min(middle.scale * squeeze, innerWidth / (width + 30), innerHeight / (height + 24));
    const within = (centre: number, length: number, page: number): number =>
      clamp(centre - (length * scale) / 2, 12 * scale, page - (length + 12) * scale);
    const corner = { x: within(middle.x, width, innerWidth), y: within(middle.y, height, innerHeight), scale };
    item.put(corner);
    if (!footnote) return;
    const small = Math.min(scale / squeeze, innerWidth / (footnote.size.width + 8));
    const below = corner.y + (height + 16) * scale;
    const tall = footnote.size.height * small;
    const wide = footnote.size.width * small;
    const x = clamp(corner.x + (width * scale - wide) / 2, 0, innerWidth - wide);
    const y = below + tall <= innerHeight ? below : Math.max(0, corner.y - tall - 16 * scale);
    footnote.put({ x, y, scale: small });
  }

  private pose({ x = 0, y = 0, scale = 1, alpha = 1 }): void {
    this.layer.style.transform = `matrix(${scale},0,0,${scale},${Math.round(x)},${Math.round(y)})`;
    this.layer.style.opacity = String(alpha);
  }
}
