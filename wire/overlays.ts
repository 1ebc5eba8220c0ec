/** What an overlay says of itself. */
export interface OverlayState {
  /** It shows the dice, and so is first in line for the sound. */
  dice: boolean;
  visible: boolean;
}

/** The GM's preview is not counted. */
export interface OverlaysStatus {
  connected: number;
  visible: number;
}
