import type { Size, Spot } from '../draw/pane.ts';

/** Something that has the stage. It starts to play when it is made. */
export interface Scene {
  readonly size: Size;
  /** Its text is at the smallest already, so it is never squeezed. */
  readonly dense?: boolean;
  put(corner: Spot): void;
  remove(): void;
}
