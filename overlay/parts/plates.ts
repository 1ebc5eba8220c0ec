import type { Beat } from '../../engine/screen/beats.ts';
import { clamp, easeIn, phase, swell } from '../draw/curves.ts';
import { shake } from '../draw/jolt.ts';
import { animate } from '../draw/motion.ts';
import { layer, type Size } from '../draw/pane.ts';
import { type Manner, Tile } from '../draw/tile.ts';
import type { Block } from '../layout.ts';
import type { BoxLook } from './box.ts';
import { type Nameplate, TAB } from './plate.ts';

const GAP = 16;
const NARROWEST = 284;

/** How hard each effect shakes the plate of the one it happens to. */
const JOLTS: Partial<Record<NonNullable<Beat['effect']>, number>> = { doom: 4, wound: 11, death: 14 };

/** The nameplates of the party, or of its foes, in rows. */
export class Plates {
  private readonly layer: HTMLElement;
  private tiles = new Map<string, Tile<Nameplate>>();
  private widest = 0;
  private readonly middles = new Map<string, { x: number; y: number }>();

  constructor(
    parent: HTMLElement,
    private readonly look: BoxLook<Nameplate>,
  ) {
    this.layer = layer(parent);
  }

  show(plates: Nameplate[], manner: Manner): void {
    const old = this.tiles;
    this.widest = Math.max(0, ...plates.map(this.look.width));
    this.tiles = new Map(
      plates.map((plate) => [plate.id, old.get(plate.id) ?? new Tile(this.layer, this.look, plate, manner)]),
    );
    for (const plate of plates) this.tiles.get(plate.id)?.show(plate, manner);
    for (const [id, tile] of old) {
      if (this.tiles.has(id)) continue;
      tile.leave(manner);
      this.middles.delete(id);
    }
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
    const count = this.tiles.size;
    if (count === 0) return undefined;
    // Plates that would be too tall together are made smaller, so that more of them fit in a row.
    let shrink = 1;
    let block = this.arrange(space, shrink);
    while (block.height > space.height && shrink > 0.4) {
      shrink *= 0.9;
      block = this.arrange(space, shrink);
    }
    return block;
  }

  private arrange(space: Size, shrink: number): Block {
    const tiles = [...this.tiles];
    const room = space.width / shrink + GAP;
    const most = Math.max(1, Math.floor(room / (NARROWEST + GAP)));
    const rowCount = Math.ceil(tiles.length / most);
    const columns = Math.ceil(tiles.length / rowCount);
    const width = Math.floor(clamp(room / columns - GAP, NARROWEST, this.widest));
    const rows = Array.from({ length: rowCount }, (_, row) => {
      const members = tiles.slice(row * columns, (row + 1) * columns);
      return { members, height: Math.max(0, ...members.map(([, tile]) => tile.heightAt(width))) };
    });
    const whole: Size = {
      width: columns * (width + GAP) - GAP,
      height: rows.reduce((sum, row) => sum + row.height + TAB + 6, -6),
    };
    return {
      width: whole.width * shrink,
      height: whole.height * shrink,
      put: (spot) => {
        const scale = spot.scale * shrink;
        let top = TAB;
        for (const { members, height } of rows) {
          members.forEach(([id, tile], column) => {
            const left = (column + (columns - members.length) / 2) * (width + GAP);
            const corner = { x: spot.x + left * scale, y: spot.y + top * scale, scale };
            tile.put(corner, { width, height });
            this.middles.set(id, { x: corner.x + (width * scale) / 2, y: corner.y + (height * scale) / 2 });
          });
          top += height + TAB + 6;
        }
      },
    };
  }
}
