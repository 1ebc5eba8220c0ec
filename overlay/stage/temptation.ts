import type { Plate } from '../../engine/screen/view.ts';
import type { Rect } from '../../wire/cameras.ts';
import type { RestingPlace } from '../dice/tray.ts';
import type { Motion } from '../draw/motion.ts';
import { CameraFrame } from './camera-frame.ts';
import { Caption, halveAround } from './caption.ts';
import type { Cell } from './cells.ts';
import { HouseDie } from './house-die.ts';
import { explanation } from './roll-text.ts';
import { type Draft, sized } from './typeset.ts';

export type Tempted = Plate & Required<Pick<Plate, 'temptation'>>;

function draftsOf({ name, temptation }: Tempted, explains?: string): Draft[] {
  const draft = (share: number, most?: number): Draft => [
    { spans: [{ text: `${name} is tempted`, size: sized(40, share), face: 'display', tone: 'doom' }], most },
    { spans: [{ text: temptation.offer, size: sized(30, share) }] },
  ];
  const shares = [1, 0.85, 0.7, 0];
  return [
    ...shares.map((share) => [...draft(share), explanation(explains)]),
    ...shares.map((share) => draft(share)),
    draft(0, 1),
  ];
}

/** One player's open offer: the House Die by their face, and what it offers. */
export class Temptation {
  readonly die: HouseDie;
  private readonly frame: CameraFrame;
  private caption?: Caption;
  private floor = 0;

  constructor(
    private readonly parent: HTMLElement,
    readonly plate: Tempted,
    liftedFrom?: RestingPlace,
    private readonly explains?: string,
  ) {
    this.frame = new CameraFrame(parent);
    this.die = new HouseDie(parent, plate.temptation.die, liftedFrom);
  }

  /** It has the cell to itself, and says its offer. */
  fill(cell: Cell): void {
    const drafts = draftsOf(this.plate, this.explains);
    const halves = halveAround(cell, drafts.slice(0, 3), [0.5, 0.4, 0.3], 210);
    this.hang(cell, halves.picture);
    this.caption ??= new Caption(this.parent);
    this.caption.put(halves, cell.scale, drafts, { tone: 'doom' });
  }

  /** A beat has the cell, so the die hangs in a corner of it with no words. */
  stepAside(cell: Cell, corner: Rect): void {
    this.hang(cell, corner);
    this.removeCaption();
  }

  sink(): Motion {
    this.frame.remove();
    this.removeCaption();
    return this.die.sink(this.floor);
  }

  remove(): void {
    this.removeCaption();
    for (const part of [this.frame, this.die]) part.remove();
  }

  private hang(cell: Cell, loft: Rect): void {
    this.floor = cell.area.y + cell.area.height;
    this.frame.put(cell);
    this.frame.colour('doom');
    this.die.hangIn(loft, cell.scale);
  }

  private removeCaption(): void {
    this.caption?.remove();
    this.caption = undefined;
  }
}
