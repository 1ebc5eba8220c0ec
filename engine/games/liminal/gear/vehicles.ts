import { banner, rowList, some } from '../../../kit/index.ts';
import { LIMITS } from '../../../limits.ts';
import type { FieldFor, Part } from '../../../parts/index.ts';
import { choiceOfParts, flag, nameOptions, newName, offer, required, text, whole, word } from '../../../parts/index.ts';
import { isId } from '../../../parts/names.ts';
import { notNow, notUnderstood, type PanelContent } from '../../../play/index.ts';
import type { ListRow, Offer } from '../../../screen/index.ts';
import { calledSo, didYouMean, dotted, namesOf, sentence } from '../../../text.ts';
import { awakeActor } from '../common/acting.ts';
import {
  checkThingName,
  costing,
  DAMAGE_FIELD,
  diceOf,
  HOW_MUCH,
  itemName,
  party,
  pickingOffer,
} from '../common/parts.ts';
import { rollDice, showRoll } from '../common/showing.ts';
import { mustBeInPlay } from '../common/status.ts';
import { promptHarm } from '../harm/damage.ts';
import type { Character, Item, State, Vehicle } from '../state.ts';
import { ANY_SCORE } from '../stats.ts';
import { command, type LiminalScope, type LiminalTurn } from '../types.ts';
import {
  carry,
  describeItem,
  discard,
  findItem,
  gain,
  hasRoom,
  itemId,
  loadQuestion,
  loadWarning,
  MOST_ITEMS,
  unlike,
} from './inventory.ts';
import { partingCost, takeOff } from './using.ts';

const MOST_VEHICLES = 4;

const USUAL_VEHICLE_HP = 6;

function vehiclesIn({ vehicles }: State): [Vehicle, ...Vehicle[]] {
  const [first, ...others] = vehicles;
  return first ? [first, ...others] : notNow('no-vehicle', 'The party has no vehicle.');
}

/** A vehicle need not be named while the party has just one. */
function onlyVehicle({ state }: LiminalTurn): Vehicle {
  const [only, second] = vehiclesIn(state);
  return second ? notUnderstood('missing-part', `Which vehicle: ${namesOf(state.vehicles, 'or')}?`) : only;
}

/** A button gives a vehicle by its id, which is no name to repeat. */
function noSuchVehicle(given: string, state: State): never {
  const names = vehiclesIn(state).map(({ name }) => name);
  if (isId(given)) notNow('vehicle-gone', 'That vehicle is gone.');
  return notUnderstood('unknown-vehicle', sentence(`No vehicle is called ${given}`) + didYouMean(given, names));
}

const vehicleCalled = (state: State, name: string): Vehicle =>
  calledSo(state.vehicles, name) ?? noSuchVehicle(name, state);

const namedVehicle: Part<Vehicle | undefined, string> = {
  ...text(LIMITS.nameLength),
  holds: "the vehicle's whole name or id",
  resolve: (given, { state }: LiminalScope) =>
    state.vehicles.find(({ id }) => id === given) ?? vehicleCalled(state, given),
  keep: ({ id }) => id,
  absent: () => undefined,
};

const vehicle = command({
  name: 'vehicle',
  about: 'Give the party a vehicle, or correct or repair its HP. "scrap" takes it away, with all that is in it.',
  who: 'gm',
  parts: {
    name: required(newName('Vehicle', { placeholder: 'The van' }), 'What is it?', 'Write it like: vehicle Van hp=6'),
    hp: whole(ANY_SCORE, { label: 'HP' }),
    maxHp: whole({ ...ANY_SCORE, min: 1 }, { label: 'Max HP' }),
    scrap: flag(),
  },
  run(turn, { name, hp, maxHp, scrap }) {
    const { state } = turn;
    if (scrap) {
      const gone = vehicleCalled(state, name);
      state.vehicles = state.vehicles.filter((each) => each !== gone);
      return turn.note(`${gone.name} is gone.`);
    }
    let own = calledSo(state.vehicles, name);
    if (!own) {
      checkThingName(name, 'A name');
      if (state.vehicles.length >= MOST_VEHICLES)
        notNow('too-many-vehicles', `The party is at its limit of ${MOST_VEHICLES} vehicles.`);
      own = { id: turn.id(), name, hp: 0, max: hp ?? USUAL_VEHICLE_HP, items: [] };
      state.vehicles.push(own);
    }
    own.hp = hp ?? maxHp ?? own.max;
    own.max = Math.max(maxHp ?? own.max, own.hp);
    turn.note(`${own.name} has ${own.hp} HP.`);
  },
});

const crash = command({
  name: 'crash',
  about: 'Damage a vehicle, by d6 unless you say. If that totals it, those named as in or near it roll d6 damage.',
  who: 'gm',
  bareInChat: true,
  parts: {
    vehicle: word('vehicle', ({ state }: LiminalScope) => state.vehicles, {
      unknown: (given, { state }: LiminalScope) => noSuchVehicle(given, state),
    }),
    riders: party,
    ...HOW_MUCH,
    impaired: flag(),
  },
  run(turn, args) {
    const wreck = args.vehicle ?? onlyVehicle(turn);
    const riders = args.riders?.map(mustBeInPlay) ?? [];
    if (!wreck.hp) notNow('totaled', `${wreck.name} is totaled already.`);
    const roll = rollDice(turn, diceOf(args, args.impaired ? 'd4' : undefined) ?? 'd6', 'damage');
    const damage = Math.max(0, roll.total);
    wreck.hp = Math.max(0, wreck.hp - damage);
    if (roll.dice.length)
      showRoll(turn, undefined, roll, { label: `${wreck.name} is hit`, verdict: `${damage} damage`, tone: 'bad' });
    else turn.note(`${wreck.name} takes ${damage} damage.`);
    if (wreck.hp) return;
    banner(turn, `${wreck.name} is totaled`, { tone: 'bad', moment: 'crash' });
    for (const rider of riders) promptHarm(turn, rider, { kind: 'damage', dice: 'd6' }, 'the crash');
  },
});

const stow = command({
  name: 'stow',
  about: 'Leave something in a vehicle.',
  who: 'anyone',
  parts: { item: itemName, in: namedVehicle },
  run(turn, args) {
    const character = awakeActor(turn);
    const [trunk, item] = [args.in ?? onlyVehicle(turn), findItem(character, args.item)];
    if (item.kind === 'spell') notNow('cannot-give', 'A spell stays with whoever made it.');
    if (trunk.items.length >= MOST_ITEMS) notNow('no-room', `${trunk.name} is at the limit of ${MOST_ITEMS} things.`);
    takeOff(turn, character, item);
    discard(character, item);
    gain(turn, trunk, item);
    turn.note(sentence(`${character.name} stows ${item.name} in ${trunk.name}`), { subject: character.id });
  },
});

const fetch = command({
  name: 'fetch',
  about: 'Take something out of a vehicle, if you are at it.',
  who: 'anyone',
  parts: { item: itemName, from: namedVehicle },
  run(turn, { item: name, from }) {
    const character = awakeActor(turn);
    const trunk = from ?? onlyVehicle(turn);
    const item = findItem(trunk, name);
    discard(trunk, item);
    turn.note(sentence(`${character.name} fetches ${item.name} from ${trunk.name}`), { subject: character.id });
    carry(turn, character, item);
  },
});

export const VEHICLE_COMMANDS = [vehicle, crash, stow, fetch];

export const VEHICLE_OFFER = offer(vehicle, {
  label: 'A vehicle',
  verb: 'Add',
  fields: ['name', { part: 'hp', min: 1, initial: USUAL_VEHICLE_HP }],
});

export const stowOffer = ({ vehicles }: State, item: Item): Offer | false =>
  item.kind !== 'spell' &&
  pickingOffer(
    stow,
    'in',
    vehicles.filter(({ items }) => items.length < MOST_ITEMS),
    {
      label: 'Stow',
      verb: costing('Stow', partingCost(item)),
      args: { item: itemId(item) },
    },
  );

export function fetchOffer({ vehicles }: State, character: Character): Offer | false {
  const stowed = vehicles.flatMap(({ id, name, items }) =>
    unlike(items)
      .filter(({ slots }) => hasRoom(character, slots))
      .map((item) => ({
        label: costing(item.name, loadWarning(character, item.slots)),
        hint: dotted(`In ${name}`, describeItem(item)),
        value: { item: itemId(item), from: id },
      })),
  );
  return (
    stowed.length > 0 &&
    offer(fetch, {
      label: 'Fetch from a vehicle',
      confirm: loadQuestion(character),
      fields: [choiceOfParts('stowed', 'What', stowed)],
    })
  );
}

export function vehiclesPanel({ vehicles }: State, party: Character[]): PanelContent {
  const riders: FieldFor<'riders'> = { part: 'riders', label: 'In or near it', options: nameOptions(party) };
  const rows = vehicles.map(
    ({ id, name, hp, max, items }): ListRow => ({
      id,
      text: name,
      detail: dotted(hp ? `${hp} of ${max} HP` : 'totaled', namesOf(items)),
      offers: some(
        hp > 0 &&
          offer(crash, { label: 'Damage', args: { vehicle: id }, fields: [DAMAGE_FIELD, party.length > 0 && riders] }),
        offer(vehicle, {
          id: 'repair',
          label: 'Set HP',
          args: { name },
          fields: [
            { part: 'hp', initial: max },
            { part: 'maxHp', initial: max || 1 },
          ],
        }),
        offer(vehicle, {
          id: 'scrap',
          label: 'Scrap',
          args: { name, scrap: true },
          confirm: `Lose ${name}, and all that is in it?`,
        }),
      ),
    }),
  );
  return { id: 'vehicles', title: 'Vehicles', widgets: rowList('vehicles', '', rows) };
}
