import { optionsByName } from '../../kit/index.ts';
import { nameOptions, offer, one, required, word } from '../../parts/index.ts';
import { notNow, notUnderstood } from '../../play/index.ts';
import type { Offer } from '../../screen/index.ts';
import { calledSo, capitalised, clean, fold, sentence } from '../../text.ts';
import { isAlive, livingActor, partyOf } from './body/pools.ts';
import { itemNames } from './cards/parts.ts';
import { cardCalled } from './cards/set.ts';
import { isBetweenRooms, mustBeBetweenRooms } from './phase.ts';
import { RELICS } from './rooms/map.ts';
import type { DescentRules } from './settings.ts';
import type { Human, Item, State } from './state.ts';
import { characters, command, type DescentScope, type DescentTable, type DescentTurn } from './types.ts';

export const itemsOf = (state: State, { id }: Human): Item[] => state.items.filter(({ holder }) => holder === id);

const mayPass = (state: State, item: Item): boolean => isBetweenRooms(state) || (item.fresh && !state.fight);

/** There is one of each item in a game. A set loaded since the scene was dealt may not have it at all. */
export function findItem(turn: DescentTurn, called: string, finder: Human): void {
  const [name, card] = cardCalled(turn.rules.content.cards.items, called) ?? [];
  if (!name || !card || calledSo(turn.state.items, name)) return;
  turn.state.items.push({ name: clean(name), card, holder: finder.id, fresh: true });
  turn.note(sentence(`${finder.name} takes the ${name}`), { subject: finder.id, tone: 'good' });
}

export function heldItem(state: State, human: Human, name: string): Item {
  const item = state.items.find((each) => each.name === name);
  if (!item) notNow('party-item', `The ${name} belongs to the whole party, and is used at its door.`);
  const holder = state.characters.find(({ id }) => id === item.holder);
  if (!holder) notNow('item-used', `The ${name} has been used. An item works once in a game.`);
  if (holder !== human) notNow('not-held', sentence(`${holder.name} has the ${name}, not ${human.name}`));
  return item;
}

/** Once no fight is on, the living pick up what the dead and the departed carried. */
export function inheritItems(turn: DescentTurn): void {
  const { state } = turn;
  const [heir] = partyOf(state);
  if (!heir || state.fight) return;
  for (const item of state.items) {
    if (!item.holder || state.characters.some((human) => human.id === item.holder && isAlive(human))) continue;
    Object.assign(item, { holder: heir.id, fresh: true });
    turn.note(sentence(`${heir.name} picks up the ${item.name}`), { subject: heir.id });
  }
}

/** The `to` of `give Brandy to Ichabod`, which means nothing. */
const TO = word('to', ['to']);

export const give = command({
  name: 'give',
  about: 'Hand an item to another Human, between rooms or as soon as it is found.',
  who: 'anyone',
  parts: {
    item: required(
      word('item', ({ state }: DescentScope) => itemNames(state), { label: 'What' }),
      'Give which item?',
    ),
    to: TO,
    who: required(one(characters, { label: 'To' }), 'Give it to whom?'),
  },
  run(turn, { item: name, who }) {
    const human = livingActor(turn);
    const item = heldItem(turn.state, human, name);
    if (!mayPass(turn.state, item)) mustBeBetweenRooms(turn.state, 'Items change hands');
    if (who === human) notUnderstood('same-human', `${who.name} has the ${name} already.`);
    if (!isAlive(who)) notNow('dead', `${who.name} is dead.`);
    item.holder = who.id;
    turn.note(sentence(`${human.name} gives the ${name} to ${who.name}`), { subject: who.id });
  },
});

export function giveOffer(state: State, human: Human): Offer | undefined {
  const items = itemsOf(state, human).filter((item) => mayPass(state, item));
  const others = partyOf(state).filter((other) => other !== human);
  if (!items.length || !others.length) return undefined;
  return offer(give, {
    label: 'Give an item',
    verb: 'Give',
    fields: [
      { part: 'item', options: optionsByName(items), first: true },
      { part: 'who', options: nameOptions(others) },
    ],
  });
}

const grantable = (rules: DescentRules): string[] => [...Object.keys(rules.content.cards.items), ...RELICS];

export const grant = command({
  name: 'grant',
  about: 'Hand out any item, even a used one, or give the party the acid, the key, the spellbook or the dagger.',
  who: 'gm',
  parts: {
    item: required(
      word('item', ({ rules }: DescentScope) => grantable(rules), { label: 'What' }),
      'Grant which item?',
    ),
    to: TO,
    who: one(characters, { label: 'To' }),
  },
  run(turn, { item, who }) {
    const { state } = turn;
    const relic = RELICS.find((each) => each === item);
    if (relic) {
      if (state.relics.includes(relic)) notNow('held', `The party has the ${relic} already.`);
      state.relics.push(relic);
      return turn.note(`The party has the ${relic}.`, { tone: 'good' });
    }
    state.items = state.items.filter(({ name }) => fold(name) !== fold(item));
    findItem(turn, item, who ?? partyOf(state)[0] ?? notNow('no-humans', 'No living Human is at the table.'));
  },
});

export const grantOffer = (table: DescentTable): Offer =>
  offer(grant, {
    label: 'Hand out an item',
    fields: [
      {
        part: 'item',
        options: grantable(table.rules)
          .filter((name) => !table.state.relics.some((relic) => relic === name))
          .map((name) => ({ label: capitalised(name), value: name })),
      },
      { part: 'who', options: nameOptions(partyOf(table.state)), first: true },
    ],
  });
