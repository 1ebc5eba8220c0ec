/** What an overlay says of itself. */
export interface OverlayState {
  /** It shows the dice. */
  dice: boolean;
  visible: boolean;
  /** It is a browser source, and not a tab in a browser. */
  inObs?: boolean;
  /** It is in OBS's program, and not only in its preview. OBS tells a page of changes alone, so this is unknown at first. */
  active?: boolean;
}

/** The GM's preview is not counted. */
export interface OverlaysStatus {
  connected: number;
  visible: number;
  inObs: number;
  /** Those in OBS that viewers see. */
  onAir: number;
  /** Those on air that show the dice. */
  dice: number;
}
