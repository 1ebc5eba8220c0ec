import { mustBeOpen } from '../../../kit/index.ts';
import { offer, required, word } from '../../../parts/index.ts';
import { notNow } from '../../../play/index.ts';
import type { Offer } from '../../../screen/index.ts';
import { listed, namesOf } from '../../../text.ts';
import { livingActor, partyOf } from '../body/pools.ts';
import { ledBy } from '../cards/parts.ts';
import { recite } from '../narration/narrate.ts';
import { ACID_POURED, EXIT_BARRED, FLESH_WALL, ON_ENTERING, TRAPDOOR_LOCKED } from '../narration/speeches.ts';
import { hasBegun, isBetweenRooms, mustBeBetweenRooms } from '../phase.ts';
import type { State } from '../state.ts';
import { command, type DescentTurn } from '../types.ts';
import { deckOf, putCardAway } from './deck.ts';
import { type Relic, ROOM_IDS, ROOMS, type RoomId, roomWith } from './map.ts';

const FEWEST_HUMANS = 2;

export const TOO_FEW_HUMANS = 'It takes two or three Humans to enter the House.';

export const hasEnoughHumans = (state: State): boolean =>
  partyOf(state).length >= (hasBegun(state) ? 1 : FEWEST_HUMANS);

export const roomsOf = (state: State): RoomId[] => ROOM_IDS.filter((id) => ROOMS[id].map === state.map);

export const lacking = (state: State, id: RoomId): Relic[] =>
  (ROOMS[id].needs ?? []).filter((relic) => !state.relics.includes(relic));

const mayPourAcid = (state: State, id: RoomId): boolean =>
  id === 'cellar' && state.fleshWall && state.relics.includes('acid');

/** The party may try any unfinished room, though a barred one turns it back. */
const unfinishedRooms = (state: State): RoomId[] => roomsOf(state).filter((id) => !state.done.includes(id));

/** Where `go` gets the party further. With the acid alone, that includes the Cellar's door. */
export const waysOn = (state: State): RoomId[] =>
  unfinishedRooms(state).filter((id) => !lacking(state, id).length || mayPourAcid(state, id));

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

const LEAD_INS = ['the', ...['to', 'in', 'into'].flatMap((lead) => [lead, `${lead} the`])];
const ROOM_SPELLINGS = ledBy(LEAD_INS, ROOM_IDS, { armoury: 'armory', exit: 'escape', 'escape!': 'escape' });

export const go = command({
  name: 'go',
  aliases: ['enter'],
  about: 'Take the party into a room. Any living Human may, between rooms.',
  who: 'anyone',
  parts: {
    room: required(
      word<RoomId>('room', ROOM_IDS, { spellings: ROOM_SPELLINGS }),
      'Go where?',
      'Write it like: go study',
    ),
  },
  run(turn, { room }) {
    if (turn.caller.role === 'seat') livingActor(turn);
    const { state } = turn;
    mustBeOpen(turn, 'The party cannot move');
    mustBeBetweenRooms(state, 'The party moves');
    if (!unfinishedRooms(state).includes(room)) refuseRoom(state, room);
    if (!hasEnoughHumans(state)) {
      notNow('too-few-humans', `${TOO_FEW_HUMANS} Seat them first.`);
    }
    if (!waysOn(state).includes(room)) return turnBack(turn, room);
    putCardAway(turn);
    if (mayPourAcid(state, room)) {
      state.fleshWall = false;
      recite(turn, { kicker: 'The Cellar', title: 'The flesh wall' }, ACID_POURED);
      if (lacking(state, room).length) {
        turn.note('The trapdoor is locked.');
        return tellWhatIsLacking(turn, room);
      }
    }
    state.room = room;
    state.deck = deckOf(turn, room);
    const heading = { kicker: 'The party enters', title: `The ${ROOMS[room].name}`, moment: 'room' };
    recite(turn, heading, ON_ENTERING[room]);
  },
});

/** The rooms that the party may pick now. */
export function roomChoices(state: State): { id: RoomId; label: string; barred: boolean }[] {
  if (!isBetweenRooms(state) || !hasEnoughHumans(state)) return [];
  return unfinishedRooms(state).map((id) => {
    const barred = !waysOn(state).includes(id);
    const { name } = ROOMS[id];
    return { id, barred, label: barred ? `${name} (barred)` : lacking(state, id).length ? `${name} door` : name };
  });
}

export function goOffer(state: State): Offer | undefined {
  const options = roomChoices(state).map(({ id, label }) => ({ label, value: id }));
  if (!options.length) return undefined;
  return offer(go, {
    label: 'Next room',
    verb: 'Go in',
    note: 'This moves the whole party',
    fields: [{ part: 'room', label: 'Where to?', options }],
  });
}
