import { shuffled } from '../../../dice/random.ts';
import { lapse } from '../../../play/prompts.ts';
import { notNow } from '../../../play/refusal.ts';
import { clean, listed, namesOf } from '../../../text.ts';
import type { DescentTurn } from '../kit.ts';
import {
  ACID_POURED,
  EXIT_BARRED,
  FLESH_WALL,
  KEY_FITS,
  ON_ENTERING,
  ON_FINISHING,
  TRAPDOOR_LOCKED,
} from '../narration.ts';
import { type Relic, ROOM_IDS, ROOMS, type RoomId, roomWith } from '../rooms.ts';
import type { Scenario, State } from '../state.ts';
import { healable, isAlive, partyOf } from './body.ts';
import { announce, dealMonsters } from './deal.ts';
import { healHuman, offerHealing } from './harm.ts';
import { findItem } from './items.ts';
import { openScene } from './scene.ts';
import { mustBeOpen, recite } from './telling.ts';

const FEWEST_HUMANS = 2;

export const hasBegun = ({ room, done }: State): boolean => room !== null || done.length > 0;

export const hasEnoughHumans = (state: State): boolean =>
  partyOf(state).length >= (hasBegun(state) ? 1 : FEWEST_HUMANS);

export const roomsOf = (state: State): RoomId[] => ROOM_IDS.filter((id) => ROOMS[id].map === state.map);

export const lacking = (state: State, id: RoomId): Relic[] =>
  (ROOMS[id].needs ?? []).filter((relic) => !state.relics.includes(relic));

const mayPourAcid = (state: State, id: RoomId): boolean =>
  id === 'cellar' && state.fleshWall && state.relics.includes('acid');

/** The party may try any of these, though a barred one turns it back. */
export const unfinishedRooms = (state: State): RoomId[] => roomsOf(state).filter((id) => !state.done.includes(id));

/** Where `go` gets the party further. With the acid alone, that includes the Cellar's door. */
export const waysOn = (state: State): RoomId[] =>
  unfinishedRooms(state).filter((id) => !lacking(state, id).length || mayPourAcid(state, id));

export function mustBeUnderWay({ ending }: State): void {
  if (ending) notNow('game-over', 'This game is over. The House can deal a new one with: restart');
}

export function mustBeBetweenRooms(state: State, what: string): void {
  mustBeUnderWay(state);
  if (state.fight) notNow('in-a-fight', `${what} between rooms, and a fight is on.`);
  if (state.room) notNow('in-a-room', `${what} between rooms. Finish the ${ROOMS[state.room].name} first.`);
}

function refuseRoom(state: State, id: RoomId): never {
  const { name, map } = ROOMS[id];
  if (map !== state.map) {
    const why = map === 'normal' ? 'There is no way back from the blood moon' : 'It is not on this map';
    const open = waysOn(state).map((each) => ROOMS[each]);
    notNow('other-map', `The ${name} cannot be reached. ${why}. Pick ${namesOf(open, 'or')}.`);
  }
  notNow('room-done', `The ${name} is finished, and has nothing more to give.`);
}

function tellWhatIsLacking(turn: DescentTurn, id: RoomId): void {
  const needs = lacking(turn.state, id).map((relic) => `the ${relic} from the ${roomWith(relic)?.name}`);
  turn.note(`The party needs ${listed(needs)}.`);
}

/** The party comes up against a barred door, and stays between rooms. */
function turnBack(turn: DescentTurn, id: RoomId): void {
  const { state } = turn;
  state.script = [];
  if (id === 'escape') recite(turn, { kicker: 'The way out', title: 'Barred', tone: 'bad' }, EXIT_BARRED);
  else {
    state.triedCellar = true;
    const [title, text] = state.fleshWall ? ['The flesh wall', FLESH_WALL] : ['Locked', TRAPDOOR_LOCKED];
    recite(turn, { kicker: 'The Cellar', title, tone: 'bad' }, text);
  }
  tellWhatIsLacking(turn, id);
}

/** The last card is put away: its dead, its finds, and healing that nobody placed. */
function moveOn(turn: DescentTurn): void {
  const { state } = turn;
  for (const prompt of state.prompts) {
    const human = state.characters.find(({ id }) => id === prompt.subject);
    const pool = human && healable(human)[0];
    if (prompt.kind === 'mend' && pool) healHuman(turn, human, pool, prompt.amount);
  }
  lapse(state, ({ kind }) => kind === 'mend');
  state.foes = state.foes.filter(isAlive);
  for (const item of state.items) item.fresh = false;
  state.script = [];
}

function deckOf({ rules, random }: DescentTurn, id: RoomId): Scenario[] {
  const { scenes, monsters } = rules.content.cards;
  const all = [
    ...Object.entries(scenes).map(([name, card]): Scenario => ({ kind: 'scene', name: clean(name), card })),
    ...Object.entries(monsters).map(([name, card]): Scenario => ({ kind: 'monster', name: clean(name), card })),
  ];
  return shuffled(
    all.filter(({ card }) => card.room === id),
    random,
  );
}

export function enter(turn: DescentTurn, id: RoomId): void {
  const { state } = turn;
  mustBeOpen(turn, 'The party cannot move');
  mustBeBetweenRooms(state, 'The party moves');
  if (!unfinishedRooms(state).includes(id)) refuseRoom(state, id);
  if (!hasEnoughHumans(state)) {
    notNow('too-few-humans', 'It takes two or three Humans to enter the House. Seat them first.');
  }
  if (!waysOn(state).includes(id)) {
    turnBack(turn, id);
    return;
  }
  moveOn(turn);
  if (mayPourAcid(state, id)) {
    state.fleshWall = false;
    recite(turn, { kicker: 'The Cellar', title: 'The flesh wall' }, ACID_POURED);
    if (lacking(state, id).length) {
      turn.note('The trapdoor is locked.');
      tellWhatIsLacking(turn, id);
      return;
    }
  }
  state.room = id;
  state.deck = deckOf(turn, id);
  const heading = { kicker: 'The party enters', title: `The ${ROOMS[id].name}`, moment: 'room' };
  recite(turn, heading, ON_ENTERING[id]);
}

export function finishRoom(turn: DescentTurn, id: RoomId): void {
  const { state } = turn;
  const { name, relic, item, heal, found = name } = ROOMS[id];

  state.room = null;
  state.done.push(id);
  if (id === 'escape') {
    state.ending = 'escaped';
    const kicker = namesOf(state.characters.filter(isAlive));
    recite(turn, { kicker, title: 'Escaped', tone: 'good', moment: 'escape' }, ON_FINISHING[id]);
    return;
  }
  if (id === 'cellar') {
    state.map = 'blood-moon';
    recite(
      turn,
      { kicker: 'There is no way back', title: 'The Blood Moon', tone: 'doom', moment: 'blood-moon' },
      ON_FINISHING[id],
    );
    return;
  }
  recite(turn, { kicker: `Found in the ${name}`, title: found, tone: 'good', moment: 'reward' }, ON_FINISHING[id]);
  if (relic && !state.relics.includes(relic)) state.relics.push(relic);
  if (relic === 'key' && (state.triedCellar || !state.fleshWall)) state.script.push(KEY_FITS);
  const party = partyOf(state);
  const finder = party.find((human) => human.id === state.active) ?? party[0];
  if (item && finder) findItem(turn, item, finder);
  if (heal) for (const human of party) offerHealing(turn, human, heal);
}

/** The room's next scenario or, when there is none, its reward. */
export function drawNext(turn: DescentTurn): void {
  const { state } = turn;
  mustBeOpen(turn, 'A card cannot be drawn');
  mustBeUnderWay(state);
  if (state.fight) notNow('in-a-fight', 'The fight must end first.');
  if (state.scene) notNow('in-a-scene', `${state.scene.name} must be played first. To skip it, dismiss its prompt.`);
  if (!state.room) notNow('between-rooms', 'The party is between rooms. Pick the next with: go');
  if (!partyOf(state).length) notNow('no-humans', 'No living Human is at the table.');
  moveOn(turn);
  const scenario = state.deck.shift();
  if (!scenario) finishRoom(turn, state.room);
  else if (scenario.kind === 'scene') openScene(turn, scenario.name, scenario.card);
  else for (const monster of dealMonsters(turn, scenario.name, scenario.card)) announce(turn, monster.name, monster);
}
