import type { RollBeat } from '../../engine/screen/beats.ts';
import type { Plate } from '../../engine/screen/view.ts';
import type { Rect } from '../../wire/cameras.ts';
import type { RestingPlace } from '../dice/tray.ts';
import type { Motion } from '../draw/motion.ts';
import { Caption, halveAround } from './caption.ts';
import type { Cell } from './cells.ts';
import { HouseDie } from './house-die.ts';
import { explanation, stakesOf } from './roll-text.ts';
import { type Draft, sized } from './typeset.ts';

export type Tempted = Plate & Required<Pick<Plate, 'temptation'>>;

/** The roll that a House Die was lifted from, and where the die lay. After a reload there is none. */
export interface Lifted {
  beat: RollBeat;
  explains?: string;
  from?: RestingPlace;
}

/** The offer comes with its explanation or with the roll that it would save, where there is room. */
function draftsOf({ name, temptation }: Tempted, lifted?: Lifted): Draft[] {
  const offer = (share: number, most?: number): Draft => [
    { spans: [{ text: `${name} is tempted`, size: sized(40, share), face: 'display', tone: 'doom' }], most },
    { spans: [{ text: temptation.offer, size: sized(30, share) }] },
  ];
  const roll = (share: number, { beat }: Lifted): Draft => [
    {
      spans: [
        { text: beat.who, size: sized(26, share), face: 'bold' },
        { text: beat.label, size: sized(26, share) },
      ],
      most: 2,
    },
    {
      spans: [
        { text: String(beat.total), size: sized(48, share), face: 'bold' },
        { text: stakesOf(beat), size: sized(30, share) },
      ],
    },
    { spans: [{ text: temptation.offer, size: sized(30, share), face: 'bold', tone: 'doom' }] },
  ];
  const fuller = (share: number): Draft =>
    lifted && !lifted.explains ? roll(share, lifted) : [...offer(share), explanation(lifted?.explains)];
  const shares = [1, 0.85, 0.7, 0];
  return [...shares.map(fuller), ...shares.map((share) => offer(share)), offer(0, 1)];
}

/** One player's open offer: the House Die by their face, and what it offers. */
export class Temptation {
  readonly die: HouseDie;

  private caption?: Caption;
  private floor = 0;

  constructor(
    private readonly parent: HTMLElement,
    readonly plate: Tempted,
    readonly lifted?: Lifted,
  ) {
    this.die = new HouseDie(parent, plate.temptation.die, lifted?.from);
  }

  /** It has the cell to itself, and says its offer. */
  fill(cell: Cell): void {
    const drafts = draftsOf(this.plate, this.lifted);
    const halves = halveAround(cell, drafts.slice(0, 3), [0.5, 0.42, 0.34], 210);
    this.hang(cell, halves.picture);
    this.caption ??= new Caption(this.parent);
    this.caption.put(halves, cell, drafts, { tone: 'doom' });
  }

  /** A beat has the cell, so the die hangs in a corner of it with no words. */
  stepAside(cell: Cell, corner: Rect): void {
    this.hang(cell, corner);
    this.removeCaption();
  }

  sink(): Motion {
    this.removeCaption();
    return this.die.sink(this.floor);
  }

  remove(): void {
    this.removeCaption();
    this.die.remove();
  }

  private hang(cell: Cell, loft: Rect): void {
    this.floor = cell.area.y + cell.area.height;

    this.die.hangIn(loft, cell.scale);
  }

  private removeCaption(): void {
    this.caption?.remove();
    this.caption = undefined;
  }
}
