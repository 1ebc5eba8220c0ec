import { chipRow } from '../../../kit/index.ts';
import type { TableContent } from '../../../play/index.ts';
import type { Theme, Widget } from '../../../screen/index.ts';
import { partyDoom } from '../characters/character.ts';
import type { HouseTable } from '../types.ts';

const THEME: Theme = {
  ground: '#0d0b0e',
  panel: '#19151b',
  ink: '#ece3d0',
  muted: '#a79f94',
  good: '#d9b464',
  bad: '#e0434b',
  mind: '#a590f0',
  doom: '#ff6a2b',
  edge: '#2a0703',
};

const WINDOWS = 10;
const DOOM_AT_FULL_DREAD = 20;

export function tableContent({ state, rules }: HouseTable): TableContent {
  const { houseActs, round, hour } = state;
  const doom = partyDoom(state);
  const { length } = rules.content.acts;
  const board: Widget[] = [
    { kind: 'tally', id: 'doom', label: 'Doom', value: doom, tone: 'doom' },
    {
      kind: 'meter',
      id: 'acts',
      label: '',
      look: 'windows',
      value: Math.min(WINDOWS, Math.ceil((Math.max(houseActs, state.nextAct) / length) * WINDOWS)),
      max: WINDOWS,
      caption: houseActs
        ? `The house has acted ${['once', 'twice'][houseActs - 1] ?? `${houseActs} times`}`
        : 'The house is watching',
      tone: 'doom',
    },
  ];
  if (round) board.push(...chipRow('round', '', [`Round ${round}`]));
  return {
    theme: THEME,
    dread: Math.min(1, doom / DOOM_AT_FULL_DREAD),
    values: { houseActs, doom, round, hour },
    board,
  };
}
