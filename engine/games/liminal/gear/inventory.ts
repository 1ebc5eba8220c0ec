import { dequal } from 'dequal';
import { follow, isAsked, notNow, notUnderstood } from '../../../play/index.ts';
import type { Option } from '../../../screen/index.ts';
import { calledSo, didYouMean, dotted, hasWord, namesOf, plural, sentence } from '../../../text.ts';
import { isLaden, slotsUsed } from '../common/status.ts';
import { EQUIPMENT, listingOf } from '../common/tables.ts';
import { type Attack, type Character, type Item, itemSchema } from '../state.ts';
import { SLOTS } from '../stats.ts';
import type { LiminalTurn } from '../types.ts';

/** Small things take no slot, so the number of things has a limit of its own. */
export const MOST_ITEMS = 30;

/** Makes a thing from the equipment list, or else a plain one. */
export const itemCalled = (name: string): Item => itemSchema.parse(listingOf(name) ?? { name, kind: 'gear', slots: 1 });

/** What a button sends for a thing. */
export const itemId = ({ id, name }: Item): string => id ?? name;

/** A button may have been drawn for a thing that has gone since. Its id is no name to repeat. */
export function refuseGoneItem(owner: { name: string }, given: string): void {
  if (/^\d+-\d+($|[-/])/.test(given)) notNow('item-gone', `${owner.name} no longer has that.`);
}

/** Finds a thing by its id, by its name, or by a word that only one thing's name has: "vest". */
export function findItem(owner: { name: string; items: Item[] }, given: string): Item {
  const { items } = owner;
  const exact = items.find(({ id }) => id === given) ?? calledSo(items, given);
  if (exact) return exact;
  refuseGoneItem(owner, given);
  const fits = items.filter((item) => hasWord(item.name, given));
  if (fits.some((item) => item.name !== fits[0]?.name))
    notUnderstood('ambiguous-item', `Which: ${namesOf(fits, 'or')}?`);
  return fits[0] ?? noSuchItem(owner, given);
}

export function noSuchItem(owner: { name: string; items: Item[] }, given: string): never {
  refuseGoneItem(owner, given);
  const names = owner.items.map(({ name }) => name);
  return notUnderstood('unknown-item', sentence(`${owner.name} has no ${given}`) + didYouMean(given, names));
}

/** Things that differ in nothing need only one button or option between them. */
export const unlike = (items: Item[]): Item[] =>
  items.filter((item, at) => items.findIndex((other) => dequal({ ...other, id: '' }, { ...item, id: '' })) === at);

/** An option for each thing. Namesakes are told apart by their numbers. */
export function itemOptions(items: Item[]): Option[] {
  const shown = unlike(items);
  return shown.map((item) => {
    const hasNamesake = shown.some((other) => other !== item && other.name === item.name);
    return { label: dotted(item.name, hasNamesake && describeItem(item)), value: itemId(item) };
  });
}

export function gain(turn: LiminalTurn, owner: { items: Item[] }, item: Item): void {
  owner.items.push({ ...item, id: turn.id() });
}

export function discard(owner: { items: Item[] }, item: Item): void {
  owner.items = owner.items.filter((each) => each !== item);
}

export const freeSlots = (character: Character): number => Math.max(0, SLOTS - slotsUsed(character));

export const hasRoom = (character: Character, slots: number): boolean =>
  slots <= freeSlots(character) && character.items.length < MOST_ITEMS;

/** What a button warns of, if so many more slots would fill the last one. */
export const loadWarning = (character: Character, slots: number): string | false =>
  !isLaden(character) && slots >= freeSlots(character) && 'last slot: 0 HP';

/** The same for a form whose size is not known until it is sent. */
export function loadQuestion(character: Character): string | undefined {
  const free = freeSlots(character);
  if (free !== 1 && free !== 2) return undefined;
  const thing = free === 1 ? 'it' : 'both, as a bulky thing does,';
  return `${character.name} has ${plural(free, 'slot')} free. Filling ${thing} takes HP to 0.`;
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
  if (freeSlots(character) === 1)
    turn.note(`${character.name} has one slot free, and filling it means 0 HP.`, { subject });
  if (mustDrop(character) && !isAsked(turn.state, character, 'drop')) follow(turn, { kind: 'drop', subject });
}

export function mustFit(character: Character, { name, slots }: Pick<Item, 'name' | 'slots'>): void {
  const free = freeSlots(character);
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
  gain(turn, character, item);
  if (item.slots) checkLoad(turn, character);
}

/** Fatigue pushes gear out, but stops once there is none left to push. */
export const roomForFatigue = ({ fatigue, fallouts }: Character): number => SLOTS - fatigue - fallouts.length;

export function addFatigue(turn: LiminalTurn, character: Character, count = 1): void {
  const gained = Math.min(count, roomForFatigue(character));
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

/** What `expend` takes, for a button. */
export const costOfUsing = ({ once, charges }: Item): string | false =>
  once ? 'one use' : Boolean(charges) && '1 charge';

/** A thing of one's own has only the numbers that it was given, though its name may promise more. */
export function whatItLacks({ name, kind, armor, attacks }: Item): string | undefined {
  if (kind !== 'gear' || armor || attacks || listingOf(name)) return undefined;
  const like = EQUIPMENT.find(
    (each) => (each.armor || each.attacks) && hasWord(name, each.name.split(' ').at(-1) ?? ''),
  );
  return like && (like.armor ? 'gives no armour' : 'has no damage die');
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
