import { distinct, folded, some } from '../../../kit/legacy-forms.ts';
import { quote } from '../../../screen/compose.ts';
import { bareNumber, choice, firstOf, nameField, nameOptions, number, SECRET_FIELD } from '../../../screen/fields.ts';
import type { Field, Offer } from '../../../screen/offers.ts';
import type { List, ListRow } from '../../../screen/widgets.ts';
import { dotted } from '../../../text.ts';
import { BEST_GEAR } from '../commands/items.ts';
import type { LiminalViewContext } from '../kit.ts';
import { describeAttack } from '../rules/attack.ts';
import { isGone, isLaden, isPresent, othersPresent, SLOTS, slotsUsed } from '../rules/body.ts';
import { effectOf } from '../rules/using.ts';
import type { Character, Item, State } from '../state.ts';
import { EQUIPMENT, listingOf } from '../tables.ts';

const describeItem = ({ kind, slots, attacks, armor, stressArmor, charges }: Item): string =>
  dotted(
    kind !== 'gear' && kind,
    attacks?.map(describeAttack).join(' or '),
    Boolean(armor) && `+${armor} armour`,
    Boolean(stressArmor) && `+${stressArmor} stress armour`,
    charges && `${charges.left} of ${charges.max} charges`,
    slots !== 1 && (slots ? 'bulky' : 'no slot'),
  );

const ownItemFields = ({ damage, armor }: typeof BEST_GEAR): Field[] => [
  nameField('Crowbar'),
  firstOf('size', 'Size', [
    { label: 'Usual', text: '' },
    { label: 'Bulky', text: 'bulky' },
    { label: 'Small', text: 'small' },
  ]),
  number('damage', 'Sides of its damage die', [2, damage], null, { optional: true, extra: true }),
  number('armor', 'Armour', [0, armor], null, { optional: true, extra: true }),
  number('stress-armor', 'Stress armour', [0, armor], null, { optional: true, extra: true }),
];

const FOR_SALE = EQUIPMENT.filter(({ price }) => price !== undefined).map((listing) => ({
  label: `${listing.name} · $${listing.price}`,
  text: quote(listing.name),
  hint: describeItem(listing) || undefined,
}));

export const BUY: Offer = { id: 'buy', label: 'Buy', command: 'buy', fields: [choice('listing', 'What', FOR_SALE)] };

/** The GM has one shop for the whole party, so that the list is not sent again with each character. */
export function gearOffers({ state: { vehicles }, rules, audience }: LiminalViewContext): Offer[] {
  const best = audience.role === 'gm' || rules.settings.playersEditNumbers ? { damage: 20, armor: 9 } : BEST_GEAR;
  const stowed = vehicles.flatMap(({ name, items }) =>
    items.map((item) => ({ label: item.name, hint: `In ${name}`, text: `${quote(item.name)} from=${quote(name)}` })),
  );
  const offers = some<Offer>(
    { id: 'take', label: 'Pick up', command: 'take unlisted', fields: ownItemFields(best) },
    audience.role !== 'gm' && BUY,
    stowed.length > 0 && {
      id: 'fetch',
      label: 'Fetch from a vehicle',
      command: 'fetch',
      fields: [firstOf('stowed', 'What', distinct(stowed))],
    },
  );
  return folded(offers);
}

export function useOffer(state: State, character: Character, item: Item): Offer | undefined {
  const effect = effectOf(item);
  if (!effect || item.charges?.left === 0 || isGone(character)) return undefined;
  const others = othersPresent(state, character);
  const fields = some<Field>(
    effect.aimed &&
      choice('on', 'On', nameOptions([...state.foes.filter(isPresent), ...others]), { several: effect.blast }),
    (effect.revives || effect.cures) && firstOf('on', 'On', nameOptions([character, ...others])),
    SECRET_FIELD,
  );
  const command = `use ${quote(item.name)}`;
  return { id: 'use', label: 'Use', verb: `Use ${item.name}`, command, note: item.about, odds: true, fields };
}

function moveOffers(state: State, character: Character, { name, kind }: Item): Offer[] {
  const others = nameOptions(othersPresent(state, character), 'to=');
  const movable = kind !== 'spell';
  const item = quote(name);
  return some<Offer>(
    movable &&
      others.length > 0 && {
        id: 'give',
        label: 'Give',
        command: `give ${item}`,
        fields: [firstOf('to', 'To', others)],
      },
    movable &&
      state.vehicles.length > 0 &&
      !isGone(character) && {
        id: 'stow',
        label: 'Stow',
        command: `stow ${item}`,
        fields: [firstOf('in', 'In', nameOptions(state.vehicles, 'in='))],
      },
    { id: 'drop', label: 'Drop', command: `drop ${item}`, confirm: `Leave ${name} behind?` },
  );
}

function itemRow(state: State, character: Character, item: Item): ListRow {
  const { name, charges, about } = item;
  const how = listingOf(name)?.recharge?.how ?? 'Meet its condition';
  const recharge = charges && charges.left < charges.max && !isGone(character);
  return {
    text: name,
    detail: dotted(describeItem(item), about),
    tone: item.kind === 'gear' ? 'ink' : 'mind',
    offers: some<Offer>(
      useOffer(state, character, item),
      recharge && {
        id: 'recharge',
        label: 'Recharge',
        command: `recharge ${quote(name)}`,
        confirm: `${how}. Is it done?`,
      },
      ...moveOffers(state, character, item),
    ),
  };
}

export function inventoryOf(character: Character, { state, rules }: LiminalViewContext): List {
  const { items, fatigue, fallouts, cash } = character;
  const money: Offer = {
    id: 'cash',
    label: 'Gain or spend',
    command: 'cash',
    fields: [bareNumber('Dollars (less than 0 to spend)', [-100_000, 100_000], 0)],
  };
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
      { text: `$${cash}`, offers: [money] },
    ),
  };
}
