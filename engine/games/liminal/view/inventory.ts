import { distinct, some } from '../../../kit/forms.ts';
import { nameOptions } from '../../../parts/names.ts';
import { choiceOfParts, type FieldChanges, offer } from '../../../parts/offer.ts';
import type { Offer } from '../../../screen/offers.ts';
import type { List, ListRow } from '../../../screen/widgets.ts';
import { dotted } from '../../../text.ts';
import { BEST_GEAR, buy, cash, dropItem, give, take } from '../commands/items.ts';
import { recharge, use } from '../commands/using.ts';
import { fetch, stow } from '../commands/vehicles.ts';
import { describeAttack } from '../rules/attack.ts';
import { isGone, isLaden, isPresent, othersPresent, slotsUsed } from '../rules/body.ts';
import { effectOf } from '../rules/using.ts';
import type { Character, Fighter, Item, State } from '../state.ts';
import { SLOTS } from '../stats.ts';
import { EQUIPMENT, listingOf } from '../tables.ts';
import type { LiminalContext } from '../types.ts';
import type { FieldFor } from './fields.ts';

const describeItem = ({ kind, slots, attacks, armor, stressArmor, charges }: Item): string =>
  dotted(
    kind !== 'gear' && kind,
    attacks?.map(describeAttack).join(' or '),
    Boolean(armor) && `+${armor} armour`,
    Boolean(stressArmor) && `+${stressArmor} stress armour`,
    charges && `${charges.left} of ${charges.max} charges`,
    slots !== 1 && (slots ? 'bulky' : 'no slot'),
  );

const SIZE_FIELD = choiceOfParts('size', 'Size', [
  { label: 'Usual', value: null },
  { label: 'Bulky', value: { bulky: true } },
  { label: 'Small', value: { small: true } },
]);

export function pickUpOffer({ rules, audience }: LiminalContext): Offer {
  const trusted = audience.role === 'gm' || rules.settings.playersEditNumbers;
  const upTo = (max: number): FieldChanges => (trusted ? {} : { max });
  return offer(take, {
    label: 'Pick up',
    args: { unlisted: true },
    fields: [
      { part: 'item', label: 'Name', placeholder: 'Crowbar' },
      SIZE_FIELD,
      { part: 'damage', ...upTo(BEST_GEAR.damage) },
      { part: 'armor', ...upTo(BEST_GEAR.armor) },
      { part: 'stressArmor', ...upTo(BEST_GEAR.armor) },
    ],
  });
}

export const SHOP_FIELD: FieldFor<'item'> = {
  part: 'item',
  kind: 'choice',
  options: EQUIPMENT.filter(({ price }) => price !== undefined).map((listing) => ({
    label: `${listing.name} · $${listing.price}`,
    value: listing.name,
    hint: describeItem(listing) || undefined,
  })),
};

/** The GM has one shop for the whole party, so that the list is not sent again with each character. */
export const buyOffer = ({ audience }: LiminalContext): Offer | false =>
  audience.role !== 'gm' && offer(buy, { label: 'Buy', fields: [SHOP_FIELD] });

export function fetchOffer({ vehicles }: State): Offer | false {
  const stowed = vehicles.flatMap(({ id, name, items }) =>
    items.map((item) => ({ label: item.name, hint: `In ${name}`, value: { item: item.name, from: id } })),
  );
  return (
    stowed.length > 0 &&
    offer(fetch, { label: 'Fetch from a vehicle', fields: [choiceOfParts('stowed', 'What', distinct(stowed))] })
  );
}

export function useOffer(state: State, character: Character, item: Item): Offer | undefined {
  const effect = effectOf(item);
  if (!effect || item.charges?.left === 0 || isGone(character)) return undefined;
  const others = othersPresent(state, character);
  const on = (among: Fighter[]): FieldFor<'targets'> => ({
    part: 'targets',
    label: 'On',
    options: nameOptions(among),
    several: effect.aimed && effect.blast,
    optional: false,
  });
  return offer(use, {
    label: 'Use',
    verb: `Use ${item.name}`,
    note: item.about,
    odds: true,
    args: { item: item.name },
    fields: [
      effect.aimed && on([...state.foes.filter(isPresent), ...others]),
      (effect.revives || effect.cures) && { ...on([character, ...others]), first: true },
      'secret',
    ],
  });
}

function rechargeOffer(character: Character, { name, charges }: Item): Offer | undefined {
  if (!charges || charges.left >= charges.max || isGone(character)) return undefined;
  const how = listingOf(name)?.recharge?.how ?? 'Meet its condition';
  return offer(recharge, { label: 'Recharge', args: { item: name }, confirm: `${how}. Is it done?` });
}

function giveOffer(state: State, character: Character, { name }: Item): Offer | false {
  const options = nameOptions(othersPresent(state, character));
  return (
    options.length > 0 &&
    offer(give, { label: 'Give', args: { item: name }, fields: [{ part: 'to', options, first: true }] })
  );
}

function stowOffer({ vehicles }: State, { name }: Item): Offer | false {
  const options = nameOptions(vehicles);
  return (
    options.length > 0 &&
    offer(stow, { label: 'Stow', args: { item: name }, fields: [{ part: 'in', kind: 'choice', options, first: true }] })
  );
}

function itemRow(state: State, character: Character, item: Item): ListRow {
  const { name, kind, about } = item;
  return {
    text: name,
    detail: dotted(describeItem(item), about),
    tone: kind === 'gear' ? 'ink' : 'mind',
    offers: some(
      useOffer(state, character, item),
      rechargeOffer(character, item),
      kind !== 'spell' && giveOffer(state, character, item),
      kind !== 'spell' && !isGone(character) && stowOffer(state, item),
      offer(dropItem, { label: 'Drop', args: { item: name }, confirm: `Leave ${name} behind?` }),
    ),
  };
}

const GAIN_OR_SPEND = offer(cash, { label: 'Gain or spend', fields: ['amount'] });

export function inventoryOf(character: Character, { state, rules }: LiminalContext): List {
  const { items, fatigue, fallouts, cash } = character;
  return {
    kind: 'list',
    id: 'inventory',
    label: `${slotsUsed(character)} of ${SLOTS} slots${isLaden(character) ? ': full, so 0 HP' : ''}`,
    rows: some<ListRow>(
      ...fallouts.map(
        ({ number, title, fear }): ListRow => ({
          text: dotted(title, fear),
          detail: rules.content.fallouts[number - 1]?.text,
          tone: 'doom',
        }),
      ),
      fatigue > 0 && { text: `Fatigue × ${fatigue}`, detail: "Until a safe night's rest", tone: 'muted' },
      ...items.map((item) => itemRow(state, character, item)),
      { text: `$${cash}`, offers: [GAIN_OR_SPEND] },
    ),
  };
}
