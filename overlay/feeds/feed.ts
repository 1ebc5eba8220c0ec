import type { LiveMessage } from '../../wire/messages.ts';
import type { OverlayState } from '../../wire/overlays.ts';

/** The overlay's page, as whatever brings it messages knows it. */
export interface Receiver {
  /** Messages play in the order given, and the first must be a `view`. It settles once this one has been taken in. */
  receive(message: LiveMessage): Promise<void>;
  offline(): void;
  state(): OverlayState;
}

/** Where the overlay's messages come from. */
export interface Feed {
  /** The receiver's `state` has changed. */
  update(): void;
}
