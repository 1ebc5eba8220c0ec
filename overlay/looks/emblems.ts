import { BLACK, type Colour, mix, WHITE } from '../draw/colour.ts';
import { colours } from '../draw/mood.ts';
import { type RandomBetween, seededRandom } from '../draw/random.ts';
import type { Frame } from './art.ts';
import { type Brush, mirrored } from './brush.ts';
import { BADGES, type Badge, MONSTERS, type Monster } from './emblem-shapes.ts';

/** None is near the red of a foe, or the ember of Doom. */
const HUES = [0x1f9a83, 0x3d6fc9, 0x8f4fb8, 0xc49a2c, 0x5c9440, 0xb8477f, 0x2b93b8, 0x6a63cf];
export const BLOOD = 0x9c0d16;
const INK = 0x0b0809;

function pick<Choice>(choices: Choice[], random: RandomBetween): Choice {
  return choices[Math.floor(random(0, choices.length))] as Choice;
}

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

/** Paints what stands in for a picture. "Ghoul 1" and "Ghoul 2" are the same monster. */
export function paintEmblem(brush: Brush, frame: Frame, name: string, foe: boolean): void {
  const random = seededRandom(foe ? name.replace(/\s*\d+$/, '') : name);
  const [x, y, width, height] = frame.bounds;
  const middle = { x: x + width / 2, y: y + height * 0.55 };
  if (foe) {
    const monsters = Object.values(MONSTERS);
    const monster = monsters.find(({ names }) => names.test(name)) ?? pick(monsters, random);
    frame.backdrop(brush, mix(colours.bad, BLOOD, 0.6), random);
    brush.glow(middle.x, middle.y - 12, 56, BLACK, 0, 0.75);
    brush.moved({ ...middle, scale: height / 92 }, () => paintMonster(brush, monster));
  } else {
    const [badge, hue] = [pick(Object.values(BADGES), random), pick(HUES, random)];
    frame.backdrop(brush, hue, random);
    brush.moved({ ...middle, scale: Math.min(width / 70, height / 80) }, () => paintBadge(brush, badge, hue));
  }
}
