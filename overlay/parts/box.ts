import { layer } from '../draw/pane.ts';
import { heightOf, type Manner, Tile, type TileLook } from '../draw/tile.ts';
import type { Block } from '../layout.ts';

export interface BoxLook<Thing> extends TileLook<Thing> {
  width(thing: Thing): number;
}

/** A part that is one tile, there only while it has something to show. */
export class Box<Thing> {
  private readonly layer: HTMLElement;
  private tile?: Tile<Thing>;

  constructor(
    parent: HTMLElement,
    private readonly look: BoxLook<Thing>,
  ) {
    this.layer = layer(parent);
  }

  get shown(): boolean {
    return this.tile !== undefined;
  }

  show(thing: Thing | null, manner: Manner): void {
    if (thing === null) {
      this.tile?.leave(manner);
      this.tile = undefined;
      return;
    }
    this.tile ??= new Tile(this.layer, this.look, thing, manner);
    this.tile.show(thing, manner);
  }

  block(): Block | undefined {
    const { tile, look } = this;
    if (!tile) return undefined;
    const width = look.width(tile.thing);
    const size = { width, height: heightOf(look, tile.thing, width) };
    return { ...size, put: (spot) => tile.put(spot, size) };
  }
}
