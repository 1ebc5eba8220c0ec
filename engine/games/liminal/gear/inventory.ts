import { follow, isAsked, notNow, notUnderstood } from '../../../play/index.ts';
import { calledSo, didYouMean, dotted, hasWord, namesOf, plural } from '../../../text.ts';
import { isLaden, slotsUsed } from '../common/status.ts';
import { listingOf } from '../common/tables.ts';
import { type Attack, type Character, type Item, itemSchema } from '../state.ts';
import { SLOTS } from '../stats.ts';
import type { LiminalTurn } from '../types.ts';

/** Small things take no slot, so the number of things has a limit of its own. */
export const MOST_ITEMS = 30;

/** Makes a thing from the equipment list, or else a plain one. */
export const itemCalled = (name: string): Item => itemSchema.parse(listingOf(name) ?? { name, kind: 'gear', slots: 1 });

/** Finds a thing by its name, or by a word that only one thing's name has: "vest". */
export function findItem(owner: { name: string; items: Item[] }, name: string, among = owner.items): Item {
  const fits = among.filter((item) => hasWord(item.name, name));
  const whole = calledSo(among, name);
  if (!whole && fits.some((item) => item.name !== fits[0]?.name))
    notUnderstood('ambiguous-item', `Which: ${namesOf(fits, 'or')}?`);
  const names = among.map((item) => item.name);
  return whole ?? fits[0] ?? notUnderstood('unknown-item', `${owner.name} has no ${name}.${didYouMean(name, names)}`);
}

export function discard(owner: { items: Item[] }, item: Item): void {
  owner.items = owner.items.filter((each) => each !== item);
}

export const mustDrop = (character: Character): boolean =>
  slotsUsed(character) > SLOTS && character.items.some(({ slots }) => slots);

/** After a slot is filled: ten full slots mean 0 HP, and more than ten mean dropping something. */
export function checkLoad(turn: LiminalTurn, character: Character): void {
  const subject = character.id;
  if (isLaden(character) && character.hp) {
    character.hp = 0;
    turn.note(`${character.name} has all ten slots full, and falls to 0 HP.`, { subject });
  }
  if (mustDrop(character) && !isAsked(turn.state, character, 'drop')) follow(turn, { kind: 'drop', subject });
}

export function mustFit(character: Character, { name, slots }: Pick<Item, 'name' | 'slots'>): void {
  const free = Math.max(0, SLOTS - slotsUsed(character));
  if (slots > free) {
    notNow(
      'no-room',
      `${name} takes ${plural(slots, 'slot')}, and ${character.name} has ${free || 'none'} free. Drop something first.`,
    );
  }
  if (character.items.length >= MOST_ITEMS)
    notNow('no-room', `${character.name} is at the limit of ${MOST_ITEMS} things.`);
}

export function carry(turn: LiminalTurn, character: Character, item: Item): void {
  mustFit(character, item);
  character.items.push(item);
  if (item.slots) checkLoad(turn, character);
}

/** Fatigue pushes gear out, but stops once there is none left to push. */
export function addFatigue(turn: LiminalTurn, character: Character, count = 1): void {
  const gained = Math.min(count, SLOTS - character.fatigue - character.fallouts.length);
  const subject = character.id;
  if (gained <= 0) {
    turn.note(`${character.name} has no slot left for more fatigue.`, { subject });
    return;
  }
  character.fatigue += gained;
  turn.note(`${character.name} gains ${gained} fatigue.`, { subject });
  checkLoad(turn, character);
}

/** Pays for one use: a charge, or the thing itself. */
export function expend(character: Character, item: Item): void {
  if (item.charges) {
    if (!item.charges.left) {
      const how = listingOf(item.name)?.recharge?.how;
      notNow('no-charges', `${item.name} has no charge left.${how ? ` To recharge it: ${how.toLowerCase()}.` : ''}`);
    }
    item.charges.left--;
  }
  if (item.once) discard(character, item);
}

export const describeAttack = ({ sides, bestOf, blast, stress }: Attack): string =>
  `${bestOf ? `best of ${bestOf}` : ''}d${sides}${blast ? ' blast' : ''}${stress ? ' stress' : ''}`;

export const describeItem = ({ kind, slots, attacks, armor, stressArmor, charges }: Item): string =>
  dotted(
    kind !== 'gear' && kind,
    attacks?.map(describeAttack).join(' or '),
    Boolean(armor) && `+${armor} armour`,
    Boolean(stressArmor) && `+${stressArmor} stress armour`,
    charges && `${charges.left} of ${charges.max} charges`,
    slots !== 1 && (slots ? 'bulky' : 'no slot'),
  );
