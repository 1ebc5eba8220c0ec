import { BADGES, type Badge, MONSTERS, type Monster } from './emblem-shapes.ts';

/** None is near the red of a foe, or the ember of Doom. */
const HUES = [0x1f9a83, 0x3d6fc9, 0x8f4fb8, 0xc49a2c, 0x5c9440, 0xb8477f, 0x2b93b8, 0x6a63cf];

/** A name always picks the same choice, so that the pages and the overlay agree. */
function pick<Choice>(choices: Choice[], name: string): Choice {
  const hash = [...name].reduce((sum, letter) => (sum * 252 + (letter.codePointAt(0) ?? 0)) % 65_521, 0);
  return choices[hash % choices.length] as Choice;
}

/** What stands in for the portrait of a character or the GM. */
export const emblemOf = (name: string): { badge: Badge; hue: number } => ({
  badge: pick(Object.values(BADGES), name),
  hue: pick(HUES, name),
});

/** What stands in for a foe's art. "Ghoul 1" and "Ghoul 2" are the same monster. */
export function monsterOf(name: string): Monster {
  const monsters = Object.values(MONSTERS);
  return monsters.find(({ names }) => names.test(name)) ?? pick(monsters, name.replace(/\s*\d+$/, ''));
}
