import { faceZoneOf, type Rect } from '../../wire/cameras.ts';
import { between, bottomOf, gapsIn, least, middleOf, rightOf, SLACK, shared } from './rects.ts';

/** A nameplate along a camera's foot is this high where there is room, and never smaller than the least. */
const BAND = { height: 112, wideHeight: 94, leastHeight: 80, leastWidth: 280 };
/** From this width a nameplate sets its parts side by side, and so is lower. */
export const WIDE_BAND = 820;
/** A narrower strip for rolls reaches out of its camera, if there is room beside it. */
const STRIP = { width: 256, leastWidth: 150, leastHeight: 190 };

/** A camera, and the id of whoever sits in it. */
export interface Shot {
  camera: Rect;
  owner?: string;
}

/** What someone has in their camera. A very small or crowded one has no room for a band, or for a strip. */
export interface Seat {
  camera: Rect;
  /** Where their nameplate stands, and the scale that it is drawn at. */
  band?: Rect & { scale: number };
  /** Where their rolls play. */
  strip?: Rect;
}

const isInside = (inner: Rect, outer: Rect): boolean => {
  const { width, height } = shared(inner, outer);
  return width > inner.width - SLACK && height > inner.height - SLACK;
};

/** It is under the face zone. Where that leaves too little, it hangs below the camera. */
function bandIn(camera: Rect, page: Rect, taken: Rect[], size: number): Seat['band'] {
  const usual = camera.width >= WIDE_BAND * size ? BAND.wideHeight : BAND.height;
  const top = Math.max(bottomOf(faceZoneOf(camera)), bottomOf(camera) - usual * size);
  const lowest = BAND.leastHeight * Math.min(1, size);
  const foot = between(camera.x, top, rightOf(camera), Math.max(bottomOf(camera), top + lowest));
  const roomy = gapsIn(shared(foot, page), taken).filter(
    ({ width, height }) => width >= BAND.leastWidth && height > lowest - SLACK,
  );
  const band = least(roomy, ({ width }) => -width);
  if (!band) return undefined;
  return { ...band, scale: Math.min(size, Math.max(1, Math.min(band.height / BAND.leastHeight, band.width / 480))) };
}

/** It is on the outer side, so that the inner gaps join up, unless the other side has much more room. */
function stripIn({ camera, band }: Seat, page: Rect, taken: Rect[]): Rect | undefined {
  const face = faceZoneOf(camera);
  const bottom = band?.y ?? bottomOf(camera);
  const width = Math.max(STRIP.width, face.x - camera.x);
  const left = between(face.x - width, camera.y, face.x, bottom);
  const right = { ...left, x: rightOf(face) };
  const sides = middleOf(camera).x > middleOf(page).x + 1 ? [right, left] : [left, right];
  const strips = sides.flatMap((side, inner) =>
    gapsIn(shared(side, page), taken)
      .filter((gap) => gap.width >= STRIP.leastWidth && gap.height >= STRIP.leastHeight)
      .map((gap) => ({ gap, room: gap.width * gap.height * (inner ? 0.8 : 1) })),
  );
  return least(strips, ({ room }) => -room)?.gap;
}

/**
 * Gives each owner their seat. `boxes` are where the GM has dragged parts, which rolls keep clear of, and `size` is
 * the size that the GM gave the party.
 */
export function seatsOf(shots: Shot[], page: Rect, boxes: Rect[], size: number): Map<string, Seat> {
  const taken = shots.map(({ camera }) => faceZoneOf(camera));
  /** Nothing of one camera's lies in another, unless it is set into that one. */
  const besides = (camera: Rect): Rect[] =>
    shots.map((shot) => shot.camera).filter((other) => !isInside(camera, other));
  const seats = new Map<string, Seat>();
  for (const { camera, owner } of shots) {
    if (owner === undefined || seats.has(owner)) continue;
    const band = bandIn(camera, page, [...taken, ...besides(camera)], size) ?? bandIn(camera, page, taken, size);
    if (band) taken.push(band);
    seats.set(owner, { camera, band });
  }
  for (const seat of seats.values()) {
    seat.strip = stripIn(seat, page, [...taken, ...boxes, ...besides(seat.camera)]);
    if (seat.strip) taken.push(seat.strip);
  }
  return seats;
}
