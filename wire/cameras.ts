export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Its place is in fractions of the canvas. */
export interface Camera extends Rect {
  /** A character's name, `gm`, or null for a camera that is nobody's own. */
  seat: string | null;
}

/** The part of a camera that nothing may hide: the middle 40% of its width, from 10% to 75% of its height. */
export const faceZoneOf = ({ x, y, width, height }: Rect): Rect => ({
  x: x + width * 0.3,
  y: y + height * 0.1,
  width: width * 0.4,
  height: height * 0.65,
});
