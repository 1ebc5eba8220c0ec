import type { Position, Size } from '../draw/surface.ts';

/** A roll, banner, card or footnote on the stage. It starts to play when it is made. */
export interface StageItem {
  readonly size: Size;
  /** Its text is at the smallest already, so it is never squeezed. */
  readonly dense?: boolean;
  put(corner: Position): void;
  remove(): void;
}
