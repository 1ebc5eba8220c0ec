import { type Rect, WHOLE_CANVAS } from './cameras.ts';

export const ARRANGEMENTS = ['grid', 'beside', 'table', 'vertical'] as const;
export type Arrangement = (typeof ARRANGEMENTS)[number];

/** Fills an area row by row. A short last row is centred. */
function grid(count: number, columns: number, area = WHOLE_CANVAS): Rect[] {
  const [width, height] = [area.width / columns, area.height / Math.ceil(count / columns)];
  return Array.from({ length: count }, (_, place) => {
    const row = Math.floor(place / columns);
    const indent = Math.max(0, (row + 1) * columns - count) / 2;
    return { x: area.x + ((place % columns) + indent) * width, y: area.y + row * height, width, height };
  });
}

/** Up to three cameras stand down the left of the map or the game, and any more down its right. */
function beside(count: number): Rect[] {
  const left = count > 3 ? Math.ceil(count / 2) : count;
  const column = (cameras: number, x: number): Rect[] => {
    const height = Math.min(1, cameras * 0.4);
    return grid(cameras, 1, { x, y: (1 - height) / 2, width: 0.3, height });
  };
  return [...column(left, 0), ...column(count - left, 0.7)];
}

/** Where this many cameras stand. One shot of the whole table is a single camera, however many sit in it. */
export function camerasOf(arrangement: Arrangement, count: number): Rect[] {
  if (arrangement === 'table') return [WHOLE_CANVAS];
  if (arrangement === 'beside') return beside(count);
  if (arrangement === 'vertical') return grid(count, count > 3 ? 2 : 1);
  return grid(count, count > 4 ? 3 : Math.min(count, 2));
}
