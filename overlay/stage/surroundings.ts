import type { Rect } from '../../wire/cameras.ts';

/** Where something about one character, foe or the GM may be shown. Both are in the page's pixels. */
export interface Space {
  /** It is kept clear of every face zone and of every other part. It may be narrow and tall, or wide and low. */
  area: Rect;
  /** The camera that the area is in. Without one, the area is the stage that everyone shares. */
  camera?: Rect;
  /** The page's pixels in one unit of a drawing, with the size that the GM gave the dice. */
  scale: number;
}

/** What the layout tells the stage. */
export interface Surroundings {
  /** `subject` is an id. Whoever has no camera, as a foe or the whole table, gets the GM's or else the shared stage. */
  spaceOf(subject: string | undefined): Space;
  /** The best room that hides no face. A card may cover other parts while it is up. */
  cardSpace(): Space;
}
