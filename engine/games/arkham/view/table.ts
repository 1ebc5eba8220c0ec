import type { TableContent } from '../../../play/game.ts';
import type { Theme } from '../../../screen/theme.ts';
import type { Panel } from '../../../screen/view.ts';
import type { Chip } from '../../../screen/widgets.ts';
import { capitalised } from '../../../text.ts';
import type { Table } from '../kit.ts';
import { obstacle, partyHorror, turnName } from '../rules/person.ts';
import type { State } from '../state.ts';

const THEME: Theme = {
  ground: '#07110e',
  panel: '#10201b',
  ink: '#efe7cf',
  muted: '#a3b0a0',
  good: '#dcb85f',
  bad: '#ef6a5b',
  mind: '#8fc7e8',
  doom: '#62e39a',
  edge: '#02200f',
};

const HORROR_AT_FULL_DREAD = 16;

function sceneChips({ fight, scene }: State): Chip[] {
  if (!fight) return [{ text: `Scene ${scene}` }];
  const whose: Chip =
    fight.up === 'gm' ? { text: "GM's turn", tone: 'bad' } : { text: "Investigators' turn", tone: 'good' };
  return [{ text: `Round ${fight.round}` }, whose];
}

/** Tells a player why there are no dice to tap. */
export function seatPanels({ state }: Table, seated: string | null): Panel[] {
  const person = state.characters.find(({ id }) => id === seated);
  const why = person && obstacle(state, person, 'action');
  if (!why) return [];
  const title = state.fight
    ? `Round ${state.fight.round} · ${capitalised(turnName(state.fight.up))}`
    : `Scene ${state.scene}`;
  return [
    {
      id: 'waiting',
      title,
      widgets: [
        {
          kind: 'list',
          id: 'why',
          label: '',
          rows: [{ text: why.code === 'out-of-turn' ? 'If you are hit, you can spend a die to react.' : why.message }],
        },
      ],
      offers: [],
    },
  ];
}

export function tableParts({ state }: Table): TableContent {
  const { fight, scene, minute } = state;
  const horror = partyHorror(state);
  return {
    theme: THEME,
    dread: Math.min(1, horror / HORROR_AT_FULL_DREAD),
    values: { horror, scene, round: fight?.round ?? 0, turn: fight?.up ?? 'narrative', minute },
    board: [
      { kind: 'tally', id: 'horror', label: 'Horror', value: horror, tone: 'doom' },
      { kind: 'chips', id: 'scene', label: '', chips: sceneChips(state) },
    ],
  };
}
