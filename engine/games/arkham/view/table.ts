import { sumOf } from '../../../dice/throw.ts';
import type { TableContent } from '../../../play/game.ts';
import type { Theme } from '../../../screen/theme.ts';
import type { Chip } from '../../../screen/widgets.ts';
import { isGone } from '../cast/person.ts';
import type { State } from '../state.ts';
import type { ArkhamTable } from '../types.ts';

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

export function tableContent({ state }: ArkhamTable): TableContent {
  const { fight, scene, minute } = state;
  const horror = sumOf(state.characters.map((each) => (isGone(each) ? 0 : each.horror)));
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
