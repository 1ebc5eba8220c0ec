import type { Badge, Monster } from '../../wire/emblem-shapes.ts';
import { emblemOf, monsterOf } from '../../wire/emblems.ts';
import { BLACK, type Colour, mix, WHITE } from '../draw/colour.ts';
import { colours } from '../draw/mood.ts';
import { seededRandom } from '../draw/random.ts';
import type { Frame } from './art.ts';
import { type Brush, mirrored } from './brush.ts';

export const BLOOD = 0x9c0d16;
const INK = 0x0b0809;

function paintBadge(brush: Brush, { half = '', whole = '' }: Badge, colour: Colour): void {
  const path = mirrored(half);
  path.addPath(new Path2D(whole));
  brush.stroke(path, mix(colour, WHITE, 0.8), 2.2, 0.75);
  brush.fill(path, INK);
}

function paintMonster(brush: Brush, { body, folds, eyes, teeth = '' }: Monster): void {
  brush.stroke(mirrored(body), mix(colours.bad, WHITE, 0.45), 0.9, 0.8);
  brush.fill(mirrored(body), INK);
  brush.stroke(mirrored(folds), colours.bad, 0.5, 0.45);
  for (const x of [-6, 6]) brush.glow(x, -8, 10, colours.bad, 0.3);
  brush.stroke(mirrored(eyes), colours.bad, 1.2, 0.6);
  brush.fill(mirrored(eyes), 0xfff3d0);
  brush.fill(mirrored(teeth), 0xd9cfb8);
}

/** Paints what stands in for a picture. */
export function paintEmblem(brush: Brush, frame: Frame, name: string, foe: boolean): void {
  const random = seededRandom(foe ? name.replace(/\s*\d+$/, '') : name);
  const [x, y, width, height] = frame.bounds;
  const middle = { x: x + width / 2, y: y + height * 0.55 };
  if (foe) {
    frame.backdrop(brush, mix(colours.bad, BLOOD, 0.6), random);
    brush.glow(middle.x, middle.y - 12, 56, BLACK, 0, 0.75);
    brush.moved({ ...middle, scale: height / 92 }, () => paintMonster(brush, monsterOf(name)));
  } else {
    const { badge, hue } = emblemOf(name);
    frame.backdrop(brush, hue, random);
    brush.moved({ ...middle, scale: Math.min(width / 70, height / 80) }, () => paintBadge(brush, badge, hue));
  }
}
