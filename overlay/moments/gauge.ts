import type { Plate } from '../../engine/screen/view.ts';
import type { TableView } from '../../wire/messages.ts';
import { colours } from '../draw/mood.ts';
import { seededRandom } from '../draw/random.ts';
import type { Block } from './blocks.ts';

/** The width of a group of five strokes, and the step between two, as shares of their height. */
const FIVE = 1.6;
const STEP = 0.29;

/** A character's Doom or its like. Where no badge shows it, it is the number that the whole table has too. */
export function gaugeOf({ badge, values }: Plate, table: TableView): { label: string; value: number } | undefined {
  if (badge) return badge;
  const [name, value] = Object.entries(values).find(([each]) => typeof table.values[each] === 'number') ?? [];
  if (!name || typeof value !== 'number') return undefined;
  return { label: name.charAt(0).toUpperCase() + name.slice(1), value };
}

/** A count scratched in fives. */
export function strokes(count: number, height: number): Block {
  const along = (stroke: number): number => (Math.floor(stroke / 5) * FIVE + (stroke % 5) * STEP + 0.2) * height;
  return {
    width: along(count - 1) + height * 0.2,
    height,
    draw(pen) {
      const random = seededRandom('strokes');
      const girth = height * 0.075;
      for (let stroke = 0; stroke < count; stroke++) {
        const x = along(stroke);
        const gouge =
          stroke % 5 === 4
            ? [
                x - height * 1.4,
                height * 0.8,
                x - height * 0.6,
                height / 2 - girth,
                x + 4,
                height * 0.2,
                x - height * 0.6,
                height / 2 + girth,
              ]
            : [
                x + random(1, 5),
                random(-3, 2),
                x + girth,
                height / 2,
                x - random(1, 5),
                height + random(-2, 3),
                x - girth,
                height / 2,
              ];
        pen.shape(gouge, { colour: colours.doom });
      }
    },
  };
}
