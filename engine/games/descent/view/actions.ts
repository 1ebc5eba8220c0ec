import { quote } from '../../../screen/compose.ts';
import { choice, firstOf, labelField, nameOptions, SECRET_FIELD } from '../../../screen/fields.ts';
import type { Offer } from '../../../screen/offers.ts';
import type { DescentViewContext } from '../kit.ts';
import { ROOMS, type RoomId } from '../rooms.ts';
import { isAlive, partyOf, scoreName, scoreOf } from '../rules/body.ts';
import { hasEnoughHumans, lacking, unfinishedRooms, waysOn } from '../rules/explore.ts';
import { isBetweenRooms, itemsOf, mayPass } from '../rules/items.ts';
import { affordable } from '../rules/upgrades.ts';
import { type Human, SCORES, type State } from '../state.ts';

/** The rooms that the party may pick now. */
export function ways(state: State): { id: RoomId; label: string; barred: boolean }[] {
  if (!isBetweenRooms(state) || !hasEnoughHumans(state)) return [];
  return unfinishedRooms(state).map((id) => {
    const barred = !waysOn(state).includes(id);
    const { name } = ROOMS[id];
    return { id, barred, label: barred ? `${name} (barred)` : lacking(state, id).length ? `${name} door` : name };
  });
}

function goOffer(state: State): Offer[] {
  const rooms = ways(state).map(({ id, label }) => ({ label, text: id }));
  const fields = [choice('room', 'Where to?', rooms)];
  const offer = {
    id: 'go',
    label: 'Next room',
    verb: 'Go in',
    note: 'This moves the whole party',
    command: 'go',
    fields,
  };
  return rooms.length ? [offer] : [];
}

function upgradeOffer(state: State, human: Human): Offer[] {
  const options = affordable(human).map(({ word, label, price }) => ({
    label: `${label} · ${price} XP`,
    text: quote(word),
  }));
  const fields = [choice('upgrade', `You have ${human.xp} XP`, options)];
  return options.length && isBetweenRooms(state)
    ? [{ id: 'upgrade', label: 'Spend XP', command: 'upgrade', fields }]
    : [];
}

function giveOffer(state: State, human: Human): Offer[] {
  const items = itemsOf(state, human).filter((item) => mayPass(state, item));
  const others = partyOf(state).filter((other) => other !== human);
  const fields = [firstOf('item', 'What', nameOptions(items)), choice('who', 'To', nameOptions(others))];
  return items.length && others.length
    ? [{ id: 'give', label: 'Give an item', verb: 'Give', command: 'give', fields }]
    : [];
}

export function actionsOf(human: Human, { state }: DescentViewContext): Offer[] {
  if (!isAlive(human)) return [];
  const scores = SCORES.map((score) => ({ label: `${scoreName(score)} ${scoreOf(state, human, score)}`, text: score }));
  const freeRoll: Offer = {
    id: 'roll',
    label: 'Free roll',
    command: 'roll',
    odds: true,
    // It changes nothing in the game, so it is never the big button.
    extra: true,
    fields: [firstOf('score', 'Against', scores), labelField('To keep my nerve', { extra: true }), SECRET_FIELD],
  };
  return [...upgradeOffer(state, human), ...goOffer(state), ...giveOffer(state, human), freeRoll];
}
