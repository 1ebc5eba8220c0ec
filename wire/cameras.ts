import { fold } from '../engine/text.ts';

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

export const GM_SEAT = 'gm';

export const isSameSeat = (seat: string | null, other: string | null): boolean =>
  seat !== null && other !== null && fold(seat) === fold(other);

/** Seats someone in a camera. If they had another, whoever sat here takes that one. */
export function withSeat(cameras: Camera[], at: number, seat: string | null): Camera[] {
  const displaced = cameras[at]?.seat ?? null;
  return cameras.map((camera, place) => {
    if (place === at) return { ...camera, seat };
    return isSameSeat(camera.seat, seat) ? { ...camera, seat: displaced } : camera;
  });
}

/** What two rectangles share. If they are apart, it has no width or no height. */
export function overlapOf(one: Rect, other: Rect): Rect {
  const [x, y] = [Math.max(one.x, other.x), Math.max(one.y, other.y)];
  const width = Math.max(0, Math.min(one.x + one.width, other.x + other.width) - x);
  const height = Math.max(0, Math.min(one.y + one.height, other.y + other.height) - y);
  return { x, y, width, height };
}

export const areaOf = ({ width, height }: Rect): number => width * height;

export const WHOLE_CANVAS: Rect = { x: 0, y: 0, width: 1, height: 1 };
