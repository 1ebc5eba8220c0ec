import type { Effect } from '../engine/screen/beats.ts';

/** When a beat plays. Every time is in milliseconds from the moment its message was sent. */
export interface Slot {
  /** Its place in the entry's `beats`. */
  beat: number;
  start: number;
  /** The verdict strikes, or the card shows its face. For a banner, this is its start. */
  reveal: number;
  /** The next beat may take the stage. With none waiting, this one lingers a little. */
  end: number;
  /** One line that explains a moment, the first time it comes up in an evening. */
  explains?: string;
}

/** One reveal, on the controller's clock. */
export interface Cue {
  start: number;
  /** When the view after this entry may be shown. Never before an earlier entry's. */
  reveal: number;
  end: number;
  /** Notes have none. */
  slots: Slot[];
  /** The GM holds this entry. Nothing of its result may be shown until a `release` gives it a new cue. */
  held?: true;
}

/** Unhurried lengths in milliseconds. A backlog shortens them all in proportion. */
export const PACE = {
  /** From the throw to the verdict: about 1.4 s of tumbling, then the count. */
  throw: 1700,
  /** The same, for a roll that a life or a mind hangs on. */
  slowThrow: 4500,
  /** To the verdict, when no die is thrown. */
  noThrow: 700,
  /** More, for each die that lights up. */
  mark: 160,
  /** From the verdict to the end. */
  hold: 1500,
  banner: 1900,
  /** From dealing a card until its face shows. */
  turn: 420,
  card: 4500,
} as const;

/** The least time of a banner or a card that has a picture of its own. */
export const MOMENT_PACE: Partial<Record<Effect, number>> = {
  death: 7000,
  entrance: 4500,
  ink: 3500,
  static: 3500,
  maim: 3500,
  'red-moon': 3500,
  dawn: 3500,
};
