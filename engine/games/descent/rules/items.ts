import { notNow } from '../../../play/refusal.ts';
import { calledSo, clean, sentence } from '../../../text.ts';
import { cardCalled } from '../cards/set.ts';
import type { DescentTurn } from '../kit.ts';
import type { Human, Item, State } from '../state.ts';
import { isAlive, partyOf } from './body.ts';

export const itemsOf = (state: State, { id }: Human): Item[] => state.items.filter(({ holder }) => holder === id);

export const isBetweenRooms = ({ room, fight, ending }: State): boolean => !room && !fight && !ending;

export const mayPass = (state: State, item: Item): boolean => isBetweenRooms(state) || (item.fresh && !state.fight);

/** There is one of each item in a game. A set loaded since the scene was dealt may not have it at all. */
export function findItem(turn: DescentTurn, called: string, finder: Human): void {
  const [name, card] = cardCalled(turn.rules.content.cards.items, called) ?? [];
  if (!name || !card || calledSo(turn.state.items, name)) return;
  turn.state.items.push({ name: clean(name), card, holder: finder.id, fresh: true });
  turn.note(`${finder.name} takes the ${name}.`, { subject: finder.id, tone: 'good' });
}

export function heldItem(state: State, human: Human, name: string): Item {
  const item = state.items.find((each) => each.name === name);
  if (!item) notNow('party-item', `The ${name} belongs to the whole party, and is used at its door.`);
  const holder = state.characters.find(({ id }) => id === item.holder);
  if (!holder) notNow('item-used', `The ${name} has been used. An item works once in a game.`);
  if (holder !== human) notNow('not-held', `${holder.name} has the ${name}, not ${human.name}.`);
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
