import type { Rect } from '../../wire/cameras.ts';
import type { RandomBetween } from '../draw/random.ts';

export interface Point {
  x: number;
  y: number;
}

/** Where a die lies, in the page's pixels. */
export interface RestingPlace extends Point {
  radius: number;
}

/** The radius of a lone die in a large tray, in units of a drawing. */
const LARGEST = 84;
/** A die's share of the room that it has in the tightest packing. The rest lets it lie askew, and a heap needs more. */
const fillFor = (count: number): number => (count > 8 ? 0.88 : 0.94);
const SHAKES = 50;

export const distance = (one: Point, other: Point): number =>
  Math.sqrt((one.x - other.x) ** 2 + (one.y - other.y) ** 2);

/** Discs on the dark squares of a chessboard in the middle of the tray, in reading order, if they fit. */
function packed(count: number, rows: number, radius: number, tray: Rect): Point[] | undefined {
  const columns = Math.ceil((count * 2 - 1) / rows);
  const pitch = (length: number, lines: number, most: number): number =>
    lines > 1 ? Math.min(most * radius, (length - radius * 2) / (lines - 1)) : 0;
  const across = pitch(tray.width, columns, rows > 1 ? 1.6 : 1.1);
  const down = pitch(tray.height, rows, columns > 1 ? 1.8 : 1.1);
  const apart = [
    Math.min(tray.width, tray.height),
    ...(columns > 2 ? [across * 2] : []),
    ...(rows > 2 ? [down * 2] : []),
    ...(rows > 1 && columns > 1 ? [Math.hypot(across, down)] : []),
  ];
  if (Math.min(...apart) < radius * 2) return undefined;
  const squares = Array.from({ length: rows * columns }, (_, at) => [at % columns, Math.floor(at / columns)] as const);
  // A zigzag is read along its length.
  if (rows === 2) squares.sort(([one], [other]) => one - other);
  return squares
    .filter(([column, row]) => (column + row) % 2 === 0)
    .slice(0, count)
    .map(([column, row]) => ({
      x: tray.x + tray.width / 2 + (column - (columns - 1) / 2) * across,
      y: tray.y + tray.height / 2 + (row - (rows - 1) / 2) * down,
    }));
}

function tightest(count: number, tray: Rect, radius: number): RestingPlace[] {
  // Dice fall in a cluster, so a square of them is tried first.
  const clustered = count > 2 ? Math.sqrt(count) : 1;
  const choices = Array.from({ length: count * 2 - 1 }, (_, at) => at + 1);
  choices.sort((one, other) => Math.abs(one - clustered) - Math.abs(other - clustered));
  for (const rows of choices) {
    const points = packed(count, rows, radius, tray);
    if (points) return points.map((point) => ({ ...point, radius: radius * fillFor(count) }));
  }
  return tightest(count, tray, radius * 0.98);
}

/** Packs dice as large as they can be, and shakes the tray so that no rows show. */
export function restingPlaces(count: number, tray: Rect, scale: number, random: RandomBetween): RestingPlace[] {
  if (count === 0) return [];
  const room = { ...tray, width: Math.max(1, tray.width), height: Math.max(1, tray.height) };
  const places = tightest(count, room, Math.min(LARGEST * scale, Math.sqrt((room.width * room.height) / count) / 1.8));
  for (let shake = 0; shake < SHAKES; shake++) {
    for (const place of places) {
      const { radius } = place;
      const nudge = (): number => random(-1, 1) * radius * (count > 8 ? 0.3 : 0.07);
      const moved = { x: place.x + nudge(), y: place.y + nudge() };
      const { x, y, width, height } = room;
      const inside = Math.min(moved.x - x, moved.y - y, x + width - moved.x, y + height - moved.y) >= radius;
      if (inside && places.every((other) => other === place || distance(moved, other) >= radius * 2.02)) {
        Object.assign(place, moved);
      }
    }
  }
  return places;
}
