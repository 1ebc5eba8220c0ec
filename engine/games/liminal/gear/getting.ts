import { dequal } from 'dequal';
import { maySetNumbers } from '../../../kit/index.ts';
import type { FieldChanges, FieldFor } from '../../../parts/index.ts';
import { amount, choiceOfParts, flag, offer, required, text, whole } from '../../../parts/index.ts';
import { asStored, notNow, notUnderstood, notYours } from '../../../play/index.ts';
import type { Offer, Option } from '../../../screen/index.ts';
import { didYouMean, hasWord, nearest, plural, sentence } from '../../../text.ts';
import { awakeActor } from '../common/acting.ts';
import { checkThingName, costing, DIE_SIDES, itemName } from '../common/parts.ts';
import { isGone } from '../common/status.ts';
import { EQUIPMENT, listingOf, RELICS } from '../common/tables.ts';
import type { Character, Item, State } from '../state.ts';
import { MOST_CASH } from '../stats.ts';
import { command, type LiminalContext } from '../types.ts';
import {
  carry,
  describeItem,
  hasRoom,
  itemCalled,
  loadQuestion,
  loadWarning,
  mustFit,
  whatItLacks,
} from './inventory.ts';

const NAMES = [...EQUIPMENT, ...RELICS].map(({ name }) => name);

/** A plain thing called "vest" would stop no damage, so one word of a name that has rules is taken for that name. */
const listingNear = (typed: string): string | undefined =>
  nearest(typed, NAMES, 1) ??
  EQUIPMENT.find(
    ({ name, armor, stressArmor, attacks, use }) =>
      (armor || stressArmor || attacks || use) && typed.length > 3 && hasWord(name, typed),
  )?.name;

/** The best that the equipment list has, and so the most that a player may claim for a thing of their own. */
const BEST_GEAR = { damage: 8, armor: 1 };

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
    'Pick something up: from the equipment list, or anything else with the numbers given. Relics come from the GM. usual refuses what is bulky.',
  who: 'anyone',
  parts: {
    item: itemName,
    bulky: flag(),
    small: flag(),
    usual: flag(),
    damage: whole(DIE_SIDES, { label: 'Sides of its damage die', extra: true }),
    blast: flag(),
    armor: whole({ min: 0, max: 9 }, { aliases: ['armour'], label: 'Armour', extra: true }),
    stressArmor: whole({ min: 0, max: 9 }, { aliases: ['stressArmour'], label: 'Stress armour', extra: true }),
    charges: whole({ min: 1, max: 99 }),
    about: text(200, { label: 'What it does' }),
    unlisted: flag({ label: 'Not from the book' }),
  },
  run(turn, { item: name, bulky, small, usual, damage, blast, armor, stressArmor, charges, about, unlisted }) {
    const character = awakeActor(turn);
    checkThingName(name, "A thing's name");
    if (bulky && small) notUnderstood('given-twice', 'It cannot be both bulky and small.');
    const isOwn = unlisted || damage || armor || stressArmor;
    const meant = !listingOf(name) && !isOwn && listingNear(name);
    if (meant)
      notUnderstood(
        'unknown-item',
        `Did you mean ${meant}? It needs that name to get the book's numbers.`,
        'If not, add: unlisted',
      );
    const item = itemCalled(name);
    if (bulky || small) item.slots = bulky ? 2 : 0;
    if (usual && item.slots > 1) {
      mustFit(character, item);
      notUnderstood('bad-choice', `${item.name} is bulky, and takes 2 slots. Pick that size to take it.`);
    }
    if (damage) item.attacks = [{ name: item.name, sides: damage, blast: blast || undefined }];
    if (charges) Object.assign(item, { kind: 'relic', charges: { left: charges, max: charges } });
    if (item.kind === 'relic' && turn.caller.role !== 'gm') notYours('gm-only', 'Only the GM may hand out a relic.');
    item.armor = armor ?? item.armor;
    item.stressArmor = stressArmor ?? item.stressArmor;
    item.about = about ?? item.about;
    if (!maySetNumbers(turn.caller, turn.rules)) mustBeOrdinary(item);
    const lack = whatItLacks(item);
    turn.note(sentence(`${character.name} takes ${item.name}${lack ? `, which ${lack}` : ''}`), {
      subject: character.id,
    });
    carry(turn, character, item);
  },
});

const buy = command({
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

const cash = command({
  name: 'cash',
  about: 'Gain dollars or, with a minus, spend them.',
  who: 'anyone',
  parts: {
    amount: required(
      amount({ min: -1_000_000, max: 1_000_000 }, { hint: '±N', label: 'Dollars (less than 0 to spend)' }),
      'How much?',
      'Write it like: cash +50, or cash -20.',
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

export const GETTING_COMMANDS = [take, buy, cash];

const SIZES = [
  { name: 'Usual', slots: 1, value: { usual: true } },
  { name: 'Bulky', slots: 2, value: { bulky: true } },
  { name: 'Small', slots: 0, value: { small: true } },
];

export function pickUpOffer({ rules, audience }: LiminalContext, character: Character): Offer | false {
  const upTo = (max: number): FieldChanges => (maySetNumbers(audience, rules) ? {} : { max });
  const sizes = SIZES.filter(({ slots }) => hasRoom(character, slots)).map(({ name, slots, value }) => ({
    label: costing(name, loadWarning(character, slots) || (slots ? plural(slots, 'slot') : 'no slot')),
    value,
  }));
  return (
    sizes.length > 0 &&
    offer(take, {
      label: 'Pick up',
      verb: costing('Pick up', loadWarning(character, 1)),
      confirm: loadQuestion(character),
      fields: [
        { part: 'item', label: 'Name', placeholder: 'Crowbar' },
        choiceOfParts('size', 'Size', sizes),
        'unlisted',
        { part: 'damage', ...upTo(BEST_GEAR.damage) },
        { part: 'armor', ...upTo(BEST_GEAR.armor) },
        { part: 'stressArmor', ...upTo(BEST_GEAR.armor) },
      ],
    })
  );
}

/** With a buyer, it has only what they can pay for and carry. */
const shopOptions = (buyer?: Character): Option[] =>
  EQUIPMENT.filter(
    ({ price, slots }) => price !== undefined && (!buyer || (price <= buyer.cash && hasRoom(buyer, slots))),
  ).map((listing) => ({
    label: costing(`${listing.name} · $${listing.price}`, buyer && loadWarning(buyer, listing.slots)),
    value: listing.name,
    hint: describeItem(listing) || undefined,
  }));

const WHOLE_SHOP: FieldFor<'item'> = { part: 'item', options: shopOptions() };

/** The GM has one shop for the whole party, so that the list is not sent again with each character. */
export function buyOffer({ audience }: LiminalContext, character: Character): Offer | false {
  const options = audience.role === 'gm' ? [] : shopOptions(character);
  return (
    options.length > 0 &&
    offer(buy, {
      label: 'Buy',
      verb: costing('Buy', loadWarning(character, 1)),
      confirm: loadQuestion(character),
      fields: [{ part: 'item', options }],
    })
  );
}

export const CASH_OFFER = offer(cash, { label: 'Gain or spend', fields: ['amount'] });

export function supplyOffers({ characters }: State): Offer[] {
  const takers = characters.filter((each) => !isGone(each) && hasRoom(each, 1));
  const confirm = takers.flatMap((each) => loadQuestion(each) ?? []).join(' ') || undefined;
  const owner: FieldFor<'as'> = {
    part: 'as',
    label: 'For',
    options: takers.map((each) => ({ label: costing(each.name, loadWarning(each, 1)), value: each.id })),
    optional: false,
  };
  if (!owner.options?.length) return [];
  const relics = RELICS.map(({ name, about }) => ({ label: name, value: name, hint: about }));
  return [
    offer(buy, { label: 'Bought gear', verb: 'Buy', confirm, fields: [owner, WHOLE_SHOP] }),
    offer(take, {
      id: 'relic',
      label: 'A relic',
      verb: 'Give',
      confirm,
      fields: [owner, { part: 'item', label: 'Which', options: relics }],
    }),
    offer(take, {
      id: 'own-relic',
      label: 'Your own relic',
      verb: 'Give',
      confirm,
      args: { unlisted: true },
      fields: [
        owner,
        { part: 'item', label: 'Name', placeholder: 'The Wet Key' },
        { part: 'charges', initial: 1 },
        'about',
      ],
    }),
  ];
}
