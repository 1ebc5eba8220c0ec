import { dequal } from 'dequal';
import type { Transition } from '../../draw/animated-surface.ts';
import { drawBackground } from '../../draw/background.ts';
import { SMALLEST } from '../../draw/fonts.ts';
import { colours } from '../../draw/mood.ts';
import { offset } from '../../draw/surface.ts';
import type { Anchor, Form } from '../../places/forms.ts';
import { Box, type BoxDrawing } from '../box.ts';
import { FOE_PLATE } from './foe-plate.ts';
import { foeGrids, MORE_HEIGHT } from './grids.ts';
import type { Nameplate } from './nameplate.ts';
import { PlateSurfaces } from './plate-surfaces.ts';

const MORE_WIDTH = 132;

const MORE: BoxDrawing<number> = {
  bleed: 12,
  width: () => MORE_WIDTH,
  duration: () => 0,
  background: (pen, _change, size) => drawBackground(pen, size, colours.bad),
  content(pen, { now }, width) {
    pen.write(`+${now} more`, width / 2, 23, { size: SMALLEST, face: 'bold', colour: colours.ink, align: 'centre' });
    return MORE_HEIGHT - 4;
  },
};

interface Member {
  plate: Nameplate;
  /** The plate before the latest view. */
  before: Nameplate;
  /** The value of `changes` when this plate last changed. A higher one is more recent. */
  changed: number;
}

/** The revealed foes. As many as there is room for are in sight, and the rest are counted. */
export class Foes {
  readonly plates: PlateSurfaces;
  private readonly more: Box<number>;
  private members = new Map<string, Member>();
  private changes = 0;

  constructor(parent: HTMLElement) {
    this.plates = new PlateSurfaces(parent, FOE_PLATE);
    this.more = new Box(parent, MORE);
  }

  /** Takes new plates. They are drawn at the next layout. */
  take(plates: Nameplate[]): void {
    const next = this.changes + 1;
    const members = plates.map((plate): [string, Member] => {
      const was = this.members.get(plate.id);
      const changed = was && dequal(was.plate, plate) ? was.changed : next;
      this.changes = Math.max(this.changes, changed);
      return [plate.id, { plate, before: was?.plate ?? plate, changed }];
    });
    this.members = new Map(members);
  }

  /** `alone` is the id of the one foe that this source draws, in the place that it has among them all. */
  forms(anchor: Anchor, transition: Transition, alone?: string): Form[] {
    const plates = [...this.members.values()].map(({ plate }) => plate);
    return foeGrids(plates, this.ranked(alone), anchor).map(({ cells, width, height, cost }) => ({
      width,
      height,
      cost,
      put: (corner) => {
        const placed = cells.map(({ plate, x, y, ...size }) => {
          return { plate, before: this.members.get(plate.id)?.before, corner: offset(corner, x, y), size };
        });
        this.plates.show(alone ? placed.filter(({ plate }) => plate.id === alone) : placed, transition);
        this.more.show((!alone && plates.length - cells.length) || null, transition);
        this.more
          .block(transition)
          ?.put(offset(corner, (width - MORE_WIDTH) * anchor.across, height - MORE_HEIGHT + 4));
      },
    }));
  }

  hide(transition: Transition): void {
    this.plates.show([], transition);
    this.more.show(null, transition);
  }

  /** Sorts by who most needs to be seen: those that have just changed, then those still standing, the latest first. */
  private ranked(alone?: string): Nameplate[] {
    const priority = ({ plate, changed }: Member): number =>
      (plate.id === alone ? 4 : 0) + (changed === this.changes ? 2 : 0) + (plate.condition ? 0 : 1);
    return [...this.members.values()]
      .sort((one, other) => priority(other) - priority(one) || other.changed - one.changed)
      .map(({ plate }) => plate);
  }
}
