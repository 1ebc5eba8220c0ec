import { dequal } from 'dequal';
import type { Beat, Effect } from '../../engine/screen/beats.ts';
import { AnimatedSurface, type Transition } from '../draw/animated-surface.ts';
import { easeIn, phase, swell } from '../draw/easing.ts';
import { SMALLEST } from '../draw/fonts.ts';
import { colours } from '../draw/mood.ts';
import { animate, shake } from '../draw/motion.ts';
import { layer, offset, type Position, type Size } from '../draw/surface.ts';
import type { Block } from '../layout.ts';
import { Box, type BoxDrawing } from './box.ts';
import type { Nameplate } from './nameplate.ts';
import { MORE_HEIGHT, type Rows } from './nameplate-rows.ts';

/** How hard each effect shakes the plate of the one it happens to. */
const SHAKES: Partial<Record<Effect, number>> = { doom: 4, wound: 11, death: 14 };

const MORE: BoxDrawing<number> = {
  width: () => 132,
  duration: () => 0,
  content(pen, { now }, width) {
    pen.box(0, 6, width, MORE_HEIGHT - 6, { colour: colours.ground });
    pen.box(0, 6, width, MORE_HEIGHT - 6, { colour: colours.bad, stroke: 1.5 });
    pen.write(`+${now} more`, width / 2, 29, { size: SMALLEST, face: 'bold', colour: colours.ink, align: 'centre' });
    return MORE_HEIGHT;
  },
};

interface Member {
  plate: Nameplate;
  /** The plate before the latest view. A foe that comes into sight because it was hit animates from this. */
  before: Nameplate;
  /** The value of `changes` when this plate last changed. A higher one is more recent. */
  changed: number;
}

/** The nameplates of the party, or of its foes, in rows. */
export class Nameplates {
  private readonly layer: HTMLElement;
  private readonly more: Box<number>;
  private members = new Map<string, Member>();
  private changes = 0;
  private transition: Transition = 'instant';
  /** Only the nameplates that are in sight have a surface. */
  private readonly surfaces = new Map<string, AnimatedSurface<Nameplate>>();
  private readonly middles = new Map<string, { x: number; y: number }>();

  constructor(
    parent: HTMLElement,
    private readonly drawing: BoxDrawing<Nameplate>,
    private readonly rowsFor: (plates: Nameplate[], space: Size, ranked: Nameplate[]) => Rows,
  ) {
    this.layer = layer(parent);
    this.more = new Box(parent, MORE);
  }

  /** Takes new plates. They are drawn at the next layout. */
  show(plates: Nameplate[], transition: Transition): void {
    const next = this.changes + 1;
    const members = plates.map((plate): [string, Member] => {
      const was = this.members.get(plate.id);
      const changed = was && dequal(was.plate, plate) ? was.changed : next;
      this.changes = Math.max(this.changes, changed);
      return [plate.id, { plate, before: was?.plate ?? plate, changed }];
    });
    this.members = new Map(members);
    this.transition = transition;
    if (plates.length === 0) this.keep([]);
  }

  /** The middle of someone's plate on the page, if it is shown. */
  middleOf(id: string): { x: number; y: number } | undefined {
    return this.middles.get(id);
  }

  shakeFor({ subject = '', effect }: Beat): void {
    const surface = this.surfaces.get(subject)?.surface;
    if (!surface || !effect) return;
    const strength = SHAKES[effect];
    if (strength) shake(strength, (x, y) => surface.pose({ x, y }));
    // Someone who falls sags, and their plate with them.
    if (effect === 'fall')
      animate(1100, (share) =>
        surface.pose({ y: 16 * swell(easeIn(phase(share, 0, 0.3)) / 2 + phase(share, 0.3, 1) / 2) }),
      );
  }

  block(space: Size): Block | undefined {
    const plates = [...this.members.values()].map(({ plate }) => plate);
    if (plates.length === 0) return undefined;
    const rows = this.rowsFor(plates, space, this.ranked());
    return {
      width: rows.width * rows.scale,
      height: rows.height * rows.scale,
      put: (corner) => this.put({ ...corner, scale: corner.scale * rows.scale }, rows),
    };
  }

  /**
   * Sorts by who most needs to be seen: those that have just changed, then those still standing, the latest changed
   * first.
   */
  private ranked(): Nameplate[] {
    const priority = ({ plate, changed }: Member): number =>
      (changed === this.changes ? 2 : 0) + (plate.condition ? 0 : 1);
    return [...this.members.values()]
      .sort((one, other) => priority(other) - priority(one) || other.changed - one.changed)
      .map(({ plate }) => plate);
  }

  private put(corner: Position, { cells, ...whole }: Rows): void {
    this.keep(cells.map(({ plate }) => plate.id));
    for (const { plate, x, y, width, height } of cells) {
      const before = this.members.get(plate.id)?.before ?? plate;
      const animated =
        this.surfaces.get(plate.id) ?? new AnimatedSurface(this.layer, this.drawing, before, this.transition);
      animated.show(plate, this.transition);
      animated.surface.put(offset(corner, x, y), { width, height });
      this.surfaces.set(plate.id, animated);
      this.middles.set(plate.id, offset(corner, x + width / 2, y + height / 2));
    }
    const more = this.more.block();
    more?.put(offset(corner, (whole.width - more.width) / 2, whole.height - more.height));
  }

  private keep(ids: string[]): void {
    for (const [id, animated] of this.surfaces) {
      if (ids.includes(id)) continue;
      animated.leave(this.transition);
      this.surfaces.delete(id);
      this.middles.delete(id);
    }
    this.more.show(this.members.size - ids.length || null, this.transition);
  }
}
