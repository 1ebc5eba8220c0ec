import type { Motion } from '../draw/motion.ts';
import type { Position, Size, Surface } from '../draw/surface.ts';

/** A roll, banner, card or footnote on the stage. It starts to play when it is made. */
export interface StageItem {
  readonly size: Size;
  /** Its text is at the smallest already, so it is never squeezed. */
  readonly dense?: boolean;
  put(corner: Position): void;
  remove(): void;
}

/** An item that is a single surface, with the motion that brings it on. */
export const itemOf = (surface: Surface, size: Size, motion: Motion): StageItem => ({
  size,
  put: (corner) => surface.put(corner, size),
  remove() {
    motion.finish();
    surface.remove();
  },
});
