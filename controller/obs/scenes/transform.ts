import { overlapOf, type Rect } from '../../../wire/cameras.ts';

/** A scene item's, as obs-websocket gives it. Its `width` and `height` leave out the crop and the bounds, so they are no use. */
export interface Transform {
  sourceWidth: number;
  sourceHeight: number;
  positionX: number;
  positionY: number;
  /** In degrees, clockwise. */
  rotation: number;
  /** Negative for a flip. */
  scaleX: number;
  scaleY: number;
  alignment: number;
  boundsType: string;
  boundsAlignment: number;
  boundsWidth: number;
  boundsHeight: number;
  cropLeft: number;
  cropRight: number;
  cropTop: number;
  cropBottom: number;
  /** From OBS 30.1. */
  cropToBounds?: boolean;
}

export type Pair = [x: number, y: number];

/** Where a source is drawn. */
export interface Placing {
  /** Takes a point of the source to where it is drawn. */
  at(point: Pair): Pair;
  /** What can be seen of it. */
  seen: Rect;
}

const ALIGN = { left: 1, right: 2, top: 4, bottom: 8 };

/** The point of a box that an alignment names. */
function anchor(alignment: number, [width, height]: Pair): Pair {
  const share = (start: number, end: number): number => (alignment & end ? 1 : alignment & start ? 0 : 0.5);
  return [width * share(ALIGN.left, ALIGN.right), height * share(ALIGN.top, ALIGN.bottom)];
}

/** The upright rectangle around this one, once it has been moved. */
function around({ x, y, width, height }: Rect, at: Placing['at']): Rect {
  const corners = [x, x + width].flatMap((left) => [y, y + height].map((top) => at([left, top])));
  const [xs, ys] = [corners.map(([left]) => left), corners.map(([, top]) => top)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { x: left, y: top, width: Math.max(...xs) - left, height: Math.max(...ys) - top };
}

/** How much a bounding box enlarges a picture of this size. */
function fitted({ boundsType, boundsWidth, boundsHeight }: Transform, [width, height]: Pair): Pair {
  const [across, down] = [boundsWidth / width, boundsHeight / height];
  const evenly: Record<string, number> = {
    OBS_BOUNDS_SCALE_INNER: Math.min(across, down),
    OBS_BOUNDS_SCALE_OUTER: Math.max(across, down),
    OBS_BOUNDS_SCALE_TO_WIDTH: across,
    OBS_BOUNDS_SCALE_TO_HEIGHT: down,
    OBS_BOUNDS_MAX_ONLY: Math.min(across, down, 1),
  };
  return [evenly[boundsType] ?? across, evenly[boundsType] ?? down];
}

/** A scene item in its scene or group, as `update_item_transform` in libobs places it. */
export function placingOf(item: Transform): Placing {
  const width = Math.max(1, item.sourceWidth - item.cropLeft - item.cropRight);
  const height = Math.max(1, item.sourceHeight - item.cropTop - item.cropBottom);
  let drawn: Pair = [width * item.scaleX, height * item.scaleY];
  let [box, inset]: [Pair, Pair] = [drawn, [0, 0]];
  if (item.boundsType !== 'OBS_BOUNDS_NONE') {
    const [across, down] = fitted(item, [Math.abs(drawn[0]), Math.abs(drawn[1])]);
    drawn = [drawn[0] * across, drawn[1] * down];
    box = [item.boundsWidth, item.boundsHeight];
    const [left, top] = anchor(item.boundsAlignment, [box[0] - Math.abs(drawn[0]), box[1] - Math.abs(drawn[1])]);
    // A flipped picture stays in its bounding box.
    inset = [left - Math.min(0, drawn[0]), top - Math.min(0, drawn[1])];
  }

  const origin = anchor(item.alignment, box);
  const turn = (item.rotation * Math.PI) / 180;
  const inScene = ([left, top]: Pair): Pair => {
    const [x, y] = [left - origin[0], top - origin[1]];
    return [
      item.positionX + x * Math.cos(turn) - y * Math.sin(turn),
      item.positionY + x * Math.sin(turn) + y * Math.cos(turn),
    ];
  };
  const at = ([x, y]: Pair): Pair =>
    inScene([inset[0] + ((x - item.cropLeft) * drawn[0]) / width, inset[1] + ((y - item.cropTop) * drawn[1]) / height]);

  const seen = around({ x: item.cropLeft, y: item.cropTop, width, height }, at);
  const bounds = around({ x: 0, y: 0, width: box[0], height: box[1] }, inScene);
  return { at, seen: item.cropToBounds ? overlapOf(seen, bounds) : seen };
}

/** A placing in a group or a nested scene, which is itself placed. */
export const within = (outer: Placing, inner: Placing): Placing => ({
  at: (point) => outer.at(inner.at(point)),
  seen: overlapOf(outer.seen, around(inner.seen, outer.at)),
});
