import { rowList } from '../../../kit/index.ts';
import { type PanelContent, whoIs } from '../../../play/index.ts';
import { isAlive } from '../body/pools.ts';
import { rollInWords } from '../cards/describe.ts';
import { hasEnoughHumans, TOO_FEW_HUMANS } from '../rooms/explore.ts';
import { ROOMS } from '../rooms/map.ts';
import type { Human, Scene, State } from '../state.ts';
import type { DescentTable } from '../types.ts';
import { joinPanel } from './seating.ts';
import { affordable, PRICES_IN_BRIEF } from './upgrades.ts';

// What a player reads while nothing waits for them.

/** The others follow a scene, and give advice, while the Active Human decides. */
function scenePanel(state: State, { name, card, open, chosen }: Scene): PanelContent {
  const rows = card.options
    .filter((_, at) => chosen === null || chosen === at)
    .map((option) => ({ text: option.label, detail: open ? rollInWords(option) : undefined }));
  const title = `${name}: ${whoIs(state, state.active)?.name ?? 'nobody'} ${chosen === null ? 'chooses' : 'rolls'}`;
  return { id: 'scene', title, widgets: rowList('options', '', rows) };
}

const saying = (title: string, body: string): PanelContent[] => [
  { id: 'next', title, widgets: [{ kind: 'card', id: 'next', label: '', body }] },
];

function whatComesNext(state: State, human: Human): PanelContent[] {
  if (state.ending)
    return saying(state.ending === 'lost' ? 'The House wins' : 'The end', 'The House can deal a new game.');
  if (state.fight || !isAlive(human)) return [];
  if (state.room) return saying(`The ${ROOMS[state.room].name}`, 'The House draws next.');
  if (!hasEnoughHumans(state)) return saying('Waiting for another Human', TOO_FEW_HUMANS);
  const isSaving = human.xp > 0 && !affordable(human).length;
  return isSaving ? saying('What XP buys', PRICES_IN_BRIEF) : [];
}

export function seatPanels(table: DescentTable, seated: string | null): PanelContent[] {
  const { state } = table;
  const human = state.characters.find(({ id }) => id === seated);
  if (!human) return joinPanel(table);
  return state.scene ? [scenePanel(state, state.scene)] : whatComesNext(state, human);
}
