import type { Rect } from '../../../../wire/cameras.ts';
import { PART_SIZE, type Placement } from '../../../../wire/show.ts';

// A part is as large as its size says, but no larger than its box. So the editor changes the two together.

type Change = Pick<Placement, 'size' | 'box'>;

/** A corner makes the part larger or smaller. One edge only gives it more room, or less. */
export function inBox({ size }: Placement, from: Rect, box: Rect): Change {
  const [across, down] = [box.width / from.width, box.height / from.height];
  const both = Math.min(across, down) > 1 ? Math.min(across, down) : Math.min(1, Math.max(across, down));
  const wanted = Math.round(size * both * 100) / 100;
  return { box, size: Math.max(PART_SIZE.min, Math.min(wanted, PART_SIZE.max)) };
}

/** Its box grows from the middle, and stays on the canvas. */
export function atSize({ box, size: old }: Placement, size: number): Change {
  if (!box) return { size };
  function grown(start: number, length: number): [number, number] {
    const next = Math.min(1, (length * size) / old);
    return [Math.max(0, Math.min(start + (length - next) / 2, 1 - next)), next];
  }
  const [[x, width], [y, height]] = [grown(box.x, box.width), grown(box.y, box.height)];
  return { size, box: { x, y, width, height } };
}
