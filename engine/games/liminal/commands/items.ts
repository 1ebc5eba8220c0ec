import { dequal } from 'dequal';
import { flag } from '../../../parts/flags.ts';
import { named } from '../../../parts/names.ts';
import { amount, whole } from '../../../parts/numbers.ts';
import { required } from '../../../parts/part.ts';
import { text } from '../../../parts/texts.ts';
import { asStored } from '../../../play/json.ts';
import { nextPrompt } from '../../../play/prompts.ts';
import { notNow, notUnderstood, notYours } from '../../../play/refusal.ts';
import { calledSo, didYouMean, fold, hasWord, nearest, sentence } from '../../../text.ts';
import { awakeActor, isTrusted } from '../rules/acting.ts';
import { isGone, mustBeInPlay } from '../rules/body.ts';
import { carry, discard, findItem, itemCalled } from '../rules/inventory.ts';
import { takeOff } from '../rules/using.ts';
import type { Item } from '../state.ts';
import { MOST_CASH } from '../stats.ts';
import { EQUIPMENT, listingOf, RELICS } from '../tables.ts';
import { characters, command } from '../types.ts';
import { checkThingName, DIE_SIDES, itemName } from './parts.ts';

const NAMES = [...EQUIPMENT, ...RELICS].map(({ name }) => name);
/** A plain thing called "vest" would stop no damage, so one word of a name that has rules is taken for that name. */
const listingNear = (typed: string): string | undefined =>
  nearest(typed, NAMES, 1) ??
  EQUIPMENT.find(
    ({ name, armor, stressArmor, attacks, use }) => (armor || stressArmor || attacks || use) && hasWord(name, typed),
  )?.name;

/** The best that the equipment list has, and so the most that a player may claim for a thing of their own. */
export const BEST_GEAR = { damage: 8, armor: 1 };

function mustBeOrdinary(item: Item): void {
  const { name, slots, attacks = [], armor = 0, stressArmor = 0 } = item;
  if (listingOf(name)) {
    const listed = itemCalled(name);
    if (!dequal(asStored({ ...item, about: listed.about }), asStored(listed)))
      notYours('too-good', `Only the GM may change what ${name} is. Take it as it is listed.`);
    return;
  }
  if (attacks.some(({ sides, blast }) => blast || sides > BEST_GEAR.damage))
    notYours('too-good', `Only the GM may make a weapon that is a blast, or better than a d${BEST_GEAR.damage}.`);
  if (Math.max(armor, stressArmor) > (slots ? BEST_GEAR.armor : 0))
    notYours(
      'too-good',
      `Only the GM may make a thing that gives more than ${BEST_GEAR.armor} armour, or gives it from no slot.`,
    );
}

export const take = command({
  name: 'take',
  about:
    'Pick something up: from the equipment list, or anything else with the numbers given. Relics come from the GM.',
  who: 'anyone',
  parts: {
    item: itemName,
    bulky: flag(),
    small: flag(),
    damage: whole(DIE_SIDES, { label: 'Sides of its damage die', extra: true }),
    blast: flag(),
    armor: whole({ min: 0, max: 9 }, { aliases: ['armour'], label: 'Armour', extra: true }),
    stressArmor: whole({ min: 0, max: 9 }, { aliases: ['stressArmour'], label: 'Stress armour', extra: true }),
    charges: whole({ min: 1, max: 99 }),
    about: text(200, { label: 'What it does' }),
    unlisted: flag(),
  },
  run(turn, { item: name, bulky, small, damage, blast, armor, stressArmor, charges, about, unlisted }) {
    const character = awakeActor(turn);
    checkThingName(name, "A thing's name");
    if (bulky && small) notUnderstood('given-twice', 'It cannot be both bulky and small.');
    const meant = !listingOf(name) && !unlisted && listingNear(name);
    if (meant) notUnderstood('unknown-item', `Did you mean ${meant}? If not, add: unlisted`);
    const item = itemCalled(name);
    if (bulky || small) item.slots = bulky ? 2 : 0;
    if (damage) item.attacks = [{ name: item.name, sides: damage, blast: blast || undefined }];
    if (charges) Object.assign(item, { kind: 'relic', charges: { left: charges, max: charges } });
    if (item.kind === 'relic' && turn.caller.role !== 'gm') notYours('gm-only', 'Only the GM may hand out a relic.');
    item.armor = armor ?? item.armor;
    item.stressArmor = stressArmor ?? item.stressArmor;
    item.about = about ?? item.about;
    if (!isTrusted(turn)) mustBeOrdinary(item);
    turn.note(sentence(`${character.name} takes ${item.name}`), { subject: character.id });
    carry(turn, character, item);
  },
});

export const buy = command({
  name: 'buy',
  about: 'Buy from the equipment list, at its price or at the one given.',
  who: 'anyone',
  parts: { item: itemName, price: whole({ min: 0, max: MOST_CASH }) },
  run(turn, { item: name, price }) {
    const character = awakeActor(turn);
    const listing = listingOf(name);
    if (listing?.price === undefined)
      notUnderstood(
        'unknown-item',
        `${name} is not for sale.${listing ? '' : didYouMean(listingNear(name) ?? name, NAMES)}`,
      );
    const cost = price ?? listing.price;
    if (cost > character.cash)
      notNow('no-cash', `${listing.name} costs $${cost}, and ${character.name} has $${character.cash}.`);
    character.cash -= cost;
    turn.note(`${character.name} buys ${listing.name} for $${cost}.`, { subject: character.id });
    carry(turn, character, itemCalled(name));
  },
});

export const dropItem = command({
  name: 'drop',
  about: 'Leave something behind.',
  who: 'anyone',
  parts: { item: itemName },
  run(turn, { item: name }) {
    const character = turn.actor();
    turn.secret ||= nextPrompt(turn, 'drop')?.secret ?? false;
    const own = calledSo(character.items, name);
    if (!own && fold(name) === 'fatigue') notNow('cannot-drop', "Fatigue goes only with a safe night's rest.");
    if (!own && ['fallout', ...character.fallouts.map(({ title }) => fold(title))].includes(fold(name))) {
      notNow('cannot-drop', 'A fallout fills its slot for good.');
    }
    const item = findItem(character, name);
    takeOff(turn, character, item);
    discard(character, item);
    if (item.kind === 'spell') character.lostSpells.push({ name: item.name, day: turn.state.day });
    turn.note(sentence(`${character.name} drops ${item.name}`), { subject: character.id });
  },
});

export const give = command({
  name: 'give',
  about: 'Hand something to another character. What the dead carried can be given away too.',
  who: 'anyone',
  parts: {
    item: itemName,
    to: required(named(characters, { label: 'To' }), 'To whom? Write it like: give Pistol to=Ben'),
  },
  run(turn, { item: name, to }) {
    const giver = turn.actor();
    const item = findItem(giver, name);
    if (to === giver) notUnderstood('own-target', `${giver.name} has it already.`);
    if (item.kind === 'spell') notNow('cannot-give', 'A spell stays with whoever made it.');
    takeOff(turn, giver, item);
    discard(giver, item);
    turn.note(`${to.name} ${isGone(giver) ? 'takes' : 'gets'} ${item.name} from ${giver.name}.`, { subject: to.id });
    carry(turn, mustBeInPlay(to), item);
  },
});

export const cash = command({
  name: 'cash',
  about: 'Gain dollars or, with a minus, spend them.',
  who: 'anyone',
  parts: {
    amount: required(
      amount({ min: -1_000_000, max: 1_000_000 }, { hint: '±N', label: 'Dollars (less than 0 to spend)', initial: 0 }),
      'How much? Write it like: cash +50, or cash -20.',
    ),
  },
  run(turn, { amount: change }) {
    const character = turn.actor();
    if (character.cash + change < 0) notNow('no-cash', `${character.name} has only $${character.cash}.`);
    character.cash = Math.min(MOST_CASH, character.cash + change);
    turn.note(
      `${character.name} ${change < 0 ? 'spends' : 'gains'} $${Math.abs(change)}, and has $${character.cash}.`,
      { subject: character.id },
    );
  },
});

export const ITEM_COMMANDS = [take, buy, dropItem, give, cash];
