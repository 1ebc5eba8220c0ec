import { named, offer, required } from '../../../parts/index.ts';
import { nextPrompt, notNow, notUnderstood, type PromptContent } from '../../../play/index.ts';
import type { Offer } from '../../../screen/index.ts';
import { calledSo, fold, sentence } from '../../../text.ts';
import { costing, itemName } from '../common/parts.ts';
import { isGone, mustBeInPlay, othersPresent, slotsUsed } from '../common/status.ts';
import type { Character, Item, State } from '../state.ts';
import { SLOTS } from '../stats.ts';
import { characters, command } from '../types.ts';
import { carry, discard, findItem, hasRoom, itemId, itemOptions, loadWarning } from './inventory.ts';
import { partingCost, takeOff } from './using.ts';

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
    to: required(named(characters, { label: 'To' }), 'To whom?', 'Write it like: give Pistol to=Ben'),
  },
  run(turn, { item: name, to }) {
    const giver = turn.actor();
    const item = findItem(giver, name);
    if (to === giver) notUnderstood('own-target', `${giver.name} has it already.`);
    if (item.kind === 'spell') notNow('cannot-give', 'A spell stays with whoever made it.');
    takeOff(turn, giver, item);
    discard(giver, item);
    turn.note(sentence(`${to.name} ${isGone(giver) ? 'takes' : 'gets'} ${item.name} from ${giver.name}`), {
      subject: to.id,
    });
    carry(turn, mustBeInPlay(to), item);
  },
});

export const GIVING_UP_COMMANDS = [dropItem, give];

export function giveOffer(state: State, giver: Character, item: Item): Offer | false {
  const options = othersPresent(state, giver)
    .filter((each) => hasRoom(each, item.slots))
    .map((each) => ({ label: costing(each.name, loadWarning(each, item.slots)), value: each.id }));
  return (
    item.kind !== 'spell' &&
    options.length > 0 &&
    offer(give, {
      label: 'Give',
      verb: costing('Give', partingCost(item)),
      args: { item: itemId(item) },
      fields: [{ part: 'to', options, first: true }],
    })
  );
}

export const dropOffer = (item: Item): Offer =>
  offer(dropItem, {
    label: 'Drop',
    verb: costing('Drop', partingCost(item)),
    args: { item: itemId(item) },
    confirm: `Leave ${item.name} behind?`,
  });

export function dropPrompt(character: Character): PromptContent {
  const options = itemOptions(character.items.filter(({ slots }) => slots));
  return {
    kicker: `${slotsUsed(character)} of ${SLOTS} slots`,
    title: 'Drop something',
    lines: ['With all ten slots full, HP stay at 0'],
    waiting: 'dropping gear',
    tone: 'bad',
    offers: [
      offer(dropItem, {
        label: 'Drop it',
        fields: [{ part: 'item', label: 'What goes', options }],
      }),
    ],
  };
}
