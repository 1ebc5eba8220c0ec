import type { Beat } from '../../engine/screen/beats.ts';
import { easeIn, phase, swell } from '../draw/curves.ts';
import { shake } from '../draw/jolt.ts';
import { colours } from '../draw/mood.ts';
import { animate } from '../draw/motion.ts';
import { layer, offset, type Size, type Spot } from '../draw/pane.ts';
import { type Manner, same, Tile } from '../draw/tile.ts';
import { SMALLEST } from '../draw/type.ts';
import type { Block } from '../layout.ts';
import { Box, type BoxLook } from './box.ts';
import type { Nameplate } from './plate.ts';
import { MORE_HEIGHT, type Rows } from './rows.ts';

/** How hard each effect shakes the plate of the one it happens to. */
const JOLTS: Partial<Record<NonNullable<Beat['effect']>, number>> = { doom: 4, wound: 11, death: 14 };

const MORE: BoxLook<number> = {
  width: () => 132,
  pace: () => 0,
  content(pen, { now }, width) {
    pen.box(0, 6, width, MORE_HEIGHT - 6, { colour: colours.ground });
    pen.box(0, 6, width, MORE_HEIGHT - 6, { colour: colours.bad, stroke: 1.5 });
    pen.write(`+${now} more`, width / 2, 29, { size: SMALLEST, face: 'bold', colour: colours.ink, align: 'centre' });
    return MORE_HEIGHT;
  },
};

interface Member {
  plate: Nameplate;
  /** How it was until the latest view, so that one who comes into sight shows the blow landing. */
  before: Nameplate;
  /** The count of changes to these plates when this one last changed. */
  changed: number;
}

/** The nameplates of the party, or of its foes, in rows. */
export class Plates {
  private readonly layer: HTMLElement;
  private readonly more: Box<number>;
  private members = new Map<string, Member>();
  private changes = 0;
  private manner: Manner = 'instant';
  /** Only those in sight have one. */
  private readonly tiles = new Map<string, Tile<Nameplate>>();
  private readonly middles = new Map<string, { x: number; y: number }>();

  constructor(
    parent: HTMLElement,
    private readonly look: BoxLook<Nameplate>,
    private readonly rowsFor: (plates: Nameplate[], space: Size, ranked: Nameplate[]) => Rows,
  ) {
    this.layer = layer(parent);
    this.more = new Box(parent, MORE);
  }

  /** They are drawn when they are next given their place. */
  show(plates: Nameplate[], manner: Manner): void {
    const next = this.changes + 1;
    const members = plates.map((plate): [string, Member] => {
      const was = this.members.get(plate.id);
      const changed = was && same(was.plate, plate) ? was.changed : next;
      this.changes = Math.max(this.changes, changed);
      return [plate.id, { plate, before: was?.plate ?? plate, changed }];
    });
    this.members = new Map(members);
    this.manner = manner;
    if (plates.length === 0) this.keep([]);
  }

  /** The middle of someone's plate on the page, if it is shown. */
  middleOf(id: string): { x: number; y: number } | undefined {
    return this.middles.get(id);
  }

  strike({ subject = '', effect }: Beat): void {
    const pane = this.tiles.get(subject)?.pane;
    if (!pane || !effect) return;
    const strength = JOLTS[effect];
    if (strength) shake(strength, (x, y) => pane.pose({ x, y }));
    // Someone who falls sags, and their plate with them.
    if (effect === 'fall')
      animate(1100, (share) =>
        pane.pose({ y: 16 * swell(easeIn(phase(share, 0, 0.3)) / 2 + phase(share, 0.3, 1) / 2) }),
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

  /** Who most needs to be seen: those that have just changed, then those still standing, the latest changed first. */
  private ranked(): Nameplate[] {
    const claim = ({ plate, changed }: Member): number =>
      (changed === this.changes ? 2 : 0) + (plate.condition ? 0 : 1);
    return [...this.members.values()]
      .sort((one, other) => claim(other) - claim(one) || other.changed - one.changed)
      .map(({ plate }) => plate);
  }

  private put(corner: Spot, { cells, ...whole }: Rows): void {
    this.keep(cells.map(({ plate }) => plate.id));
    for (const { plate, x, y, width, height } of cells) {
      const before = this.members.get(plate.id)?.before ?? plate;
      const tile = this.tiles.get(plate.id) ?? new Tile(this.layer, this.look, before, this.manner);
      tile.show(plate, this.manner);
      tile.put(offset(corner, x, y), { width, height });
      this.tiles.set(plate.id, tile);
      this.middles.set(plate.id, offset(corner, x + width / 2, y + height / 2));
    }
    const more = this.more.block();
    more?.put(offset(corner, (whole.width - more.width) / 2, whole.height - more.height));
  }

  private keep(ids: string[]): void {
    for (const [id, tile] of this.tiles) {
      if (ids.includes(id)) continue;
      tile.leave(this.manner);
      this.tiles.delete(id);
      this.middles.delete(id);
    }
    this.more.show(this.members.size - ids.length || null, this.manner);
  }
}
