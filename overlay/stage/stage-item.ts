import type { Tone } from '../../engine/screen/theme.ts';
import type { Cell } from './cells.ts';

/** A roll, a banner, a card or a moment on the stage. It starts to play when it is made. */
export interface StageItem {
  /** The colour of the frame that it puts around its camera. */
  readonly frame?: Tone;
  put(cell: Cell): void;
  /** The verdict strikes, or the card shows its face. */
  reveal?(): void;
  remove(): void;
}
