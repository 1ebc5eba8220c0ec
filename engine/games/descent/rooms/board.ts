import { sumOf } from '../../../dice/throw.ts';
import { rowList } from '../../../kit/index.ts';
import type { TableContent } from '../../../play/index.ts';
import type { Room, Widget } from '../../../screen/index.ts';
import { listed } from '../../../text.ts';
import { woundsOf } from '../body/pools.ts';
import { phaseOf } from '../phase.ts';
import type { Human, State } from '../state.ts';
import type { DescentTable } from '../types.ts';
import { lacking, roomsOf } from './explore.ts';
import { ROOMS } from './map.ts';

/** How much of the dread comes with the blood moon. The rest comes from wounds. */
const MOON_DREAD = 0.35;

export function dreadOf({ map, ending }: State, humans: Human[]): number {
  if (ending) return ending === 'lost' ? 1 : 0;
  const hurt = sumOf(humans.map(({ torso }) => 1 - torso.hp / torso.max)) / (humans.length || 1);
  return (map === 'blood-moon' ? MOON_DREAD : 0) + hurt * (1 - MOON_DREAD);
}

function floorPlan(state: State): Widget {
  const rooms = roomsOf(state).map((id): Room => {
    const { name, column, row, found } = ROOMS[id];
    const done = state.done.includes(id);
    const here = id === (state.room ?? state.done.at(-1));
    return {
      id,
      name,
      column,
      row,
      here,
      state: done ? 'done' : lacking(state, id).length ? 'locked' : 'open',
      ...(done && { found }),
    };
  });
  return {
    kind: 'map',
    id: 'map',
    label: state.map === 'normal' ? 'The House of Madness' : 'The Blood Moon',
    side: state.map,
    rooms,
  };
}

/** One line that tells a viewer who has just arrived what the party is after. */
function aimOf(state: State): string {
  if (state.ending) return state.ending === 'lost' ? 'The House wins' : 'The Humans escape';
  if (state.fight) return `Round ${state.fight.round}`;
  const door = state.map === 'normal' ? 'cellar' : 'escape';
  const needs = lacking(state, door);
  return needs.length ? `Find the ${listed(needs)}` : door === 'cellar' ? 'The Cellar is open' : 'Dracula waits';
}

/** On stream a row has one line, so longer options are cards, which wrap. */
const LONGEST_ROW = 36;

/** The options stay on the board, so that viewers can argue over them after the card has left the stage. */
function sceneOptions({ scene }: State): Widget[] {
  if (!scene || scene.chosen !== null) return [];
  const rows = scene.card.options.map(({ label }) => ({ text: label }));
  if (rows.every(({ text }) => text.length <= LONGEST_ROW)) return rowList('options', scene.name, rows);
  return rows.map(({ text }, at) => ({ kind: 'card', id: `option-${at}`, label: '', body: `• ${text}` }));
}

export function tableContent({ state }: DescentTable): TableContent {
  const { map, room, relics, fight, characters } = state;
  return {
    look: 'woodcut',
    dread: dreadOf(state, characters),
    values: {
      wounds: sumOf(characters.map(woundsOf)),
      phase: phaseOf(state),
      map,
      room: room ?? '',
      found: relics,
      round: fight?.round ?? 0,
    },
    board: [
      floorPlan(state),
      { kind: 'chips', id: 'aim', label: '', chips: [{ text: aimOf(state), tone: 'doom' }] },
      ...sceneOptions(state),
    ],
  };
}
