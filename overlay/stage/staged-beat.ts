import type { Beat } from '../../engine/screen/beats.ts';
import type { Tone } from '../../engine/screen/theme.ts';
import type { Rect } from '../../wire/cameras.ts';
import { animate, type Motion } from '../draw/motion.ts';
import { layer, type Surface } from '../draw/surface.ts';
import { touchCamera } from './camera-touch.ts';
import type { Cell } from './cells.ts';
import { RollDisplay } from './roll-display.ts';
import { type Roster, showRoster } from './roster.ts';
import type { StageItem } from './stage-item.ts';

const LEAVING_MS = 180;
/** How long a beat stays in its camera once a later one has begun in another. */
const OVERLAP_MS = 2200;

/** A held roll waits for its release. A card and a moment lie over everything, and the rest share their Space. */
export type Manner = 'held' | 'shares' | 'card' | 'moment';

/** One beat's stay on the stage, from its start until it has faded. */
export class StagedBeat {
  readonly layer: HTMLElement;
  /** Its layer under the nameplates and the other parts. */
  readonly under: HTMLElement;
  item?: StageItem;
  manner: Manner = 'shares';
  private ground?: Surface;
  private touch?: Motion;
  private fading?: Motion;
  private timer?: number;
  private removed = false;

  constructor(
    parent: HTMLElement,
    underParts: HTMLElement,
    readonly beat: Beat,
    readonly seq: number,
    private readonly gone: (staged: StagedBeat) => void,
  ) {
    this.layer = layer(parent);
    this.under = layer(underParts);
  }

  get roll(): RollDisplay | undefined {
    return this.item instanceof RollDisplay ? this.item : undefined;
  }

  get leaving(): boolean {
    return this.fading !== undefined;
  }

  /** The colour of the frame around its camera, while it is the one to watch. */
  get frame(): Tone | undefined {
    return this.leaving || this.timer ? undefined : this.item?.frame;
  }

  /** The first beat on a roster carries the ground of them all. */
  put(cell: Cell, roster?: Roster): void {
    this.ground?.remove();
    this.ground = roster && showRoster(this.layer, roster);
    this.item?.put(cell);
  }

  reveal(camera: Rect | undefined): void {
    if (this.removed) return;
    this.item?.reveal?.();
    if (this.manner !== 'moment') this.touch = touchCamera(this.under, this.beat, camera);
  }

  /** A later beat has begun elsewhere. */
  giveWay(): void {
    this.timer ??= window.setTimeout(() => this.leave(), OVERLAP_MS);
  }

  /** Another roll of its group has begun, so it is wanted again. */
  stay(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  leave(): void {
    if (this.leaving || this.removed) return;

    const fade = (share: number): void => {
      for (const { style } of [this.layer, this.under]) style.opacity = String(1 - share);
    };
    this.fading = animate(LEAVING_MS * (this.manner === 'moment' ? 2.5 : 1), fade, () => this.remove());
  }

  remove(): void {
    if (this.removed) return;
    this.removed = true;
    clearTimeout(this.timer);
    for (const motion of [this.fading, this.touch]) motion?.finish();
    for (const part of [this.item, this.ground, this.layer, this.under]) part?.remove();
    this.gone(this);
  }
}
