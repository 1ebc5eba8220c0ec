import { word } from '../../../parts/choices.ts';
import { one } from '../../../parts/names.ts';
import { amount } from '../../../parts/numbers.ts';
import { required } from '../../../parts/part.ts';
import { whoIs } from '../../../play/cast.ts';
import { answering, nextPrompt, settle } from '../../../play/prompts.ts';
import { notNow, notUnderstood } from '../../../play/refusal.ts';
import { namesOf } from '../../../text.ts';
import { characters, command } from '../kit.ts';
import { ROOM_IDS, type RoomId } from '../rooms.ts';
import { healable, isAlive, poolCalled } from '../rules/body.ts';
import { drawNext, enter, mustBeBetweenRooms } from '../rules/explore.ts';
import { healHuman } from '../rules/harm.ts';
import { heldItem, mayPass } from '../rules/items.ts';
import { choose } from '../rules/scene.ts';
import { mustBeOpen, waitingFor } from '../rules/telling.ts';
import { buy } from '../rules/upgrades.ts';
import { LIMBS, SCORES } from '../state.ts';
import { cardFrom, itemNames, LONG_NAMES, ledBy, limb, livingActor } from './parts.ts';

const ROOM_ALIASES = ledBy<RoomId>(
  ['the', ...['to', 'in', 'into'].flatMap((lead) => [lead, `${lead} the`])],
  [
    ...ROOM_IDS.map((id): [string, RoomId] => [id, id]),
    ['armoury', 'armory'],
    ['exit', 'escape'],
    ['escape!', 'escape'],
  ],
);

const go = command({
  name: 'go',
  aliases: ['enter'],
  about: 'Take the party into a room. Any living Human may, between rooms.',
  who: 'anyone',
  parts: {
    room: required(word<RoomId>('room', ROOM_IDS, { spellings: ROOM_ALIASES }), 'Go where? Write it like: go study'),
  },
  run(turn, { room }) {
    if (turn.caller.role === 'seat') livingActor(turn);
    enter(turn, room);
  },
});

const next = command({
  name: 'next',
  aliases: ['draw'],
  about: "Draw the room's next scenario or, after the last, give its reward.",
  who: 'gm',
  parts: {},
  run: drawNext,
});

const pick = command({
  name: 'choose',
  aliases: ['option'],
  about: "The Active Human picks one of the scene's options, by its number.",
  who: 'anyone',
  parts: { option: required(amount({ min: 1, max: 9 }), 'Which option? Write it like: choose 1') },
  run(turn, { option }) {
    const { state } = turn;
    const prompt = waitingFor(state, 'choice');
    const active = state.characters.find(({ id }) => id === prompt?.subject);
    mustBeOpen(turn, 'An option cannot be chosen');
    if (!state.scene) return notNow('no-scene', 'No scene is being played.');
    if (!prompt || !active)
      return notNow('chosen', `The choice is made. ${whoIs(state, state.active)?.name ?? 'Someone'} must roll.`);
    if ((turn.caller.role === 'seat' || turn.acting) && turn.actor() !== active) {
      notNow('not-your-turn', `${active.name} is the Active Human, and makes this choice.`);
    }
    nextPrompt(turn, 'choice');
    settle(turn, prompt);
    choose(turn, active, state.scene, option);
  },
});

const mend = command({
  name: 'mend',
  about: 'Say which of your pools regains the HP that a room or a scene gave you.',
  who: 'anyone',
  bareInChat: true,
  parts: { pool: limb() },
  run(turn, { pool }) {
    const human = turn.actor();
    const { amount } = answering(turn, 'mend', 'healing');
    const hurt = healable(human);
    const picked = poolCalled(human, pool ?? hurt[0]?.name);
    if (!hurt.includes(picked)) {
      const why = picked.hp ? 'is not hurt' : 'is disabled, and regains no HP';
      notNow(picked.hp ? 'unhurt' : 'disabled', `The ${picked.name} ${why}. Pick ${namesOf(hurt, 'or')}.`);
    }
    healHuman(turn, human, picked, amount);
  },
});

const give = command({
  name: 'give',
  about: 'Hand an item to another Human, between rooms or as soon as it is found.',
  who: 'anyone',
  parts: {
    name: required(cardFrom('item', itemNames), 'Give which item?'),
    to: word('to', ['to']),
    who: required(one(characters), 'Give it to whom?'),
  },
  run(turn, { name, who }) {
    const human = livingActor(turn);
    const item = heldItem(turn.state, human, name);
    if (!mayPass(turn.state, item)) mustBeBetweenRooms(turn.state, 'Items change hands');
    if (who === human) notUnderstood('same-human', `${who.name} has the ${name} already.`);
    if (!isAlive(who)) notNow('dead', `${who.name} is dead.`);
    item.holder = who.id;
    turn.note(`${human.name} gives the ${name} to ${who.name}.`, { subject: who.id });
  },
});

const upgrade = command({
  name: 'upgrade',
  aliases: ['buy', 'restore'],
  about: 'Spend XP between rooms: a disabled leg costs 1, an arm 2, +1 DEX, INT or ARC 3, +1 Dodge or Stamina 5.',
  who: 'anyone',
  parts: {
    what: required(
      word<string>('upgrade', [...SCORES, ...LIMBS, 'arm', 'leg'], { spellings: LONG_NAMES }),
      'Upgrade what? Write it like: upgrade dex',
    ),
  },
  run(turn, { what }) {
    const human = livingActor(turn);
    mustBeBetweenRooms(turn.state, 'XP is spent');
    buy(turn, human, what);
  },
});

export const EXPLORE_COMMANDS = [go, next, pick, mend, give, upgrade];
