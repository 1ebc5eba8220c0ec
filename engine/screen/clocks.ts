import type { Offer } from './offers.ts';

/** A circle of segments that fill as something draws near. */
export interface Clock {
  id: string;
  name: string;
  filled: number;
  of: number;
  /** Only the GM's view has such a clock. */
  secret?: boolean;
  /** What the GM may do to it. */
  offers: Offer[];
}

/** The id of the GM's panel whose offers set the location and make a clock. */
export const CLOCKS_PANEL = 'location-and-clocks';
