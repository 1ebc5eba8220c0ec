import type { Beat } from '../../engine/screen/beats.ts';
import type { Throw } from '../dice/throw.ts';
import { clamp, easeIn } from '../draw/curves.ts';
import { shake } from '../draw/jolt.ts';
import { animate, type Motion } from '../draw/motion.ts';
import { layer, offset, type Size, type Spot } from '../draw/pane.ts';
import type { Block } from '../layout.ts';
import { Banner } from './banner.ts';
import { TurnedCard } from './card.ts';
import { Footnote } from './footnote.ts';
import { RollMemory } from './memory.ts';
import { Rolls } from './rolls.ts';
import type { Scene } from './scene.ts';

/** The room that the layout keeps for a usual roll. */
const STAGE: Size = { width: 860, height: 474 };
/** Between crowded plates a scene shrinks this far, which takes its 32 px lines to 24. */
const SQUEEZE = 0.75;
/** An explanation that has been up for less than this stays under the next banner too. */
const READING_MS = 3000;
const LEAVING_MS = 240;
const JOLTS: Partial<Record<NonNullable<Beat['effect']>, number>> = { doom: 7, omen: 9, wound: 12, fall: 8, death: 16 };

interface Surroundings {
  /** The middle of someone's nameplate on the page, if it is shown. */
  plateOf(subject: string | undefined): { x: number; y: number } | undefined;
  /** -1 for someone on the left, 1 for the right. */
  sideOf(subject: string | undefined): number;
}

/** Where beats play, one after another. */
export class Stage {
  private readonly layer: HTMLElement;
  private readonly memory = new RollMemory();
  private scene?: Scene;
  private footnote?: Scene;
  private explained: { text: string; at: number }[] = [];
  private beat?: Beat;
  /** The entry that the scene is from. */
  private seq?: number;
  private fading?: Motion;
  private leaving = false;
  private middle: Spot = { x: 0, y: 0, scale: 1 };
  /** The height that crowded plates leave it. */
  private room = Number.POSITIVE_INFINITY;

  constructor(
    parent: HTMLElement,
    private readonly around: Surroundings,
  ) {
    this.layer = layer(parent);
  }

  get busy(): boolean {
    return this.scene !== undefined;
  }

  block(): Block {
    const put = (corner: Spot, height = STAGE.height): void => {
      this.middle = offset(corner, STAGE.width / 2, height / 2);
      this.room = height < STAGE.height ? height : Number.POSITIVE_INFINITY;
      this.arrange();
    };
    return { ...STAGE, lowest: STAGE.height * SQUEEZE, put };
  }

  /** Starts a beat, and gives what to call when its verdict strikes. */
  play(beat: Beat, seq: number, plan: Throw | undefined, explains?: string): () => void {
    if (this.leaving) this.fading?.finish();
    if (!this.scene) this.fading = animate(120, (share) => this.hold({ alpha: share }));
    this.beat = beat;
    this.seq = seq;
    const reveal = this.cast(beat, seq, plan);
    this.explain(this.explained.filter(({ at }) => beat.kind === 'banner' && performance.now() - at < READING_MS));
    return () => {
      if (this.beat !== beat) return;
      reveal?.();
      if (explains) this.explain([...this.explained, { text: explains, at: performance.now() }]);
      const strength = beat.kind !== 'card' && beat.effect && JOLTS[beat.effect];
      if (strength) shake(strength, (x, y) => this.leaving || this.hold({ x, y }));
    };
  }

  /** Clears the stage. A temptation goes to wait on its nameplate. */
  leave(): void {
    if (!this.scene || this.leaving) return;
    this.fading?.finish();
    this.leaving = true;
    const plate = this.beat?.effect === 'tempt' ? this.around.plateOf(this.beat.subject) : undefined;
    this.beat = undefined;
    const go = (share: number): void => {
      const gone = plate ? easeIn(share) * 0.8 : 0;
      this.hold({
        x: (plate?.x ?? 0) * gone,
        y: (plate?.y ?? 0) * gone,
        scale: 1 - gone,
        alpha: 1 - (plate ? gone / 0.8 : share),
      });
    };
    this.fading = animate(LEAVING_MS * (plate ? 1.6 : 1), go, () => {
      this.replace(undefined);
      this.explain([]);
      this.leaving = false;
    });
  }

  /** Empties the stage at once, and no earlier roll comes back beside a later one. */
  clear(): void {
    this.memory.clear();
    this.leave();
    this.fading?.finish();
  }

  /** Takes one entry off. If rolls that shared the stage with it stay, this gives the entry of the last. */
  drop(seq: number): number | undefined {
    this.memory.drop(seq);
    const { scene } = this;
    const beside = scene instanceof Rolls ? scene.rollings.filter((rolling) => rolling.seq !== seq) : [];
    if (this.seq === seq) {
      this.beat = undefined;
      this.seq = beside.at(-1)?.seq;
      this.explain([]);
      if (beside.length === 0) this.leave();
    }
    if (scene instanceof Rolls && beside.length > 0 && beside.length < scene.rollings.length) {
      scene.cast(beside);
      this.arrange();
    }
    return this.seq;
  }

  private cast(beat: Beat, seq: number, plan: Throw | undefined): (() => void) | undefined {
    if (beat.kind === 'banner') this.replace(new Banner(this.layer, beat));
    if (beat.kind === 'card') this.replace(new TurnedCard(this.layer, beat));
    if (beat.kind !== 'roll' || !plan) return undefined;
    const room = (): Size => ({ width: innerWidth / this.middle.scale, height: innerHeight / this.middle.scale });
    const rolls = this.scene instanceof Rolls ? this.scene : new Rolls(this.layer, room);
    const rollings = this.memory.add(beat, seq, plan, this.around.sideOf(beat.subject));
    rolls.cast(rollings);
    this.replace(rolls);
    return () => rolls.reveal(rollings.at(-1));
  }

  private replace(scene: Scene | undefined): void {
    if (this.scene !== scene) this.scene?.remove();
    this.scene = scene;
  }

  private explain(lines: typeof this.explained): void {
    this.explained = lines;
    this.footnote?.remove();
    this.footnote = lines.length
      ? new Footnote(
          this.layer,
          lines.map(({ text }) => text),
        )
      : undefined;
    this.arrange();
  }

  /** A scene larger than usual grows from the middle, as far as the page allows. */
  private arrange(): void {
    const { scene, footnote, middle } = this;
    if (!scene) return;
    const { width, height } = scene.size;
    const squeeze = scene.dense ? 1 : clamp(this.room / height, SQUEEZE);
    const scale = Math.min(middle.scale * squeeze, innerWidth / (width + 30), innerHeight / (height + 24));
    const within = (centre: number, length: number, page: number): number =>
      clamp(centre - (length * scale) / 2, 12 * scale, page - (length + 12) * scale);
    const corner = { x: within(middle.x, width, innerWidth), y: within(middle.y, height, innerHeight), scale };
    scene.put(corner);
    if (!footnote) return;
    const small = Math.min(scale / squeeze, innerWidth / (footnote.size.width + 8));
    const below = corner.y + (height + 16) * scale;
    const tall = footnote.size.height * small;
    const x = clamp(
      corner.x + (width * scale - footnote.size.width * small) / 2,
      0,
      innerWidth - footnote.size.width * small,
    );
    footnote.put({
      x,
      y: below + tall <= innerHeight ? below : Math.max(0, corner.y - tall - 16 * scale),
      scale: small,
    });
  }

  private hold({ x = 0, y = 0, scale = 1, alpha = 1 }): void {
    this.layer.style.transform = `matrix(${scale},0,0,${scale},${Math.round(x)},${Math.round(y)})`;
    this.layer.style.opacity = String(alpha);
  }
}
