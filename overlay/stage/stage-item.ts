import type { Cell } from './cells.ts';

/** A roll, a banner, a card or a moment on the stage. It starts to play when it is made. */
export interface StageItem {
  put(cell: Cell): void;
  /** The verdict strikes, or the card shows its face. */
  reveal?(): void;
  /** A later beat has begun elsewhere. This one stays a little, but no longer draws the eye. */
  giveWay?(): void;
  remove(): void;
}
