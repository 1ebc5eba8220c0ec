import type { Offer } from '../engine/screen/offers.ts';

export type MoveKind = 'location' | 'handout' | 'foes' | 'roll' | 'clock' | 'other';

/** `GET /api/run-sheet/forms`: the GM's forms from which steps are made. */
export interface StepForms {
  offers: Record<MoveKind, Offer[]>;
  /** The ids of the ready party, who stand in the options wherever a character can be picked. */
  standIns: string[];
  /** This game's foes stay off the stream until they are revealed. */
  foesWait: boolean;
}
