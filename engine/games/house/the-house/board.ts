import { chipRow } from '../../../kit/index.ts';
import type { TableContent } from '../../../play/index.ts';
import type { Widget } from '../../../screen/index.ts';
import { partyDoom } from '../characters/character.ts';
import type { HouseTable } from '../types.ts';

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
    look: 'gothic',
    dread: Math.min(1, doom / DOOM_AT_FULL_DREAD),
    values: { houseActs, doom, round, hour },
    board,
  };
}
