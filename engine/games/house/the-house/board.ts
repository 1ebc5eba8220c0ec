import { sumOf } from '../../../dice/throw.ts';
import { chipRow } from '../../../kit/index.ts';
import type { TableContent } from '../../../play/index.ts';
import type { Widget } from '../../../screen/index.ts';
import { partyDoom } from '../characters/character.ts';
import type { HouseTable } from '../types.ts';

/** The house has this many windows, and grows more when they are all lit. */
const WINDOWS = 11;
const DOOM_AT_FULL_DREAD = 20;

export function tableContent({ state }: HouseTable): TableContent {
  const { houseActs, round, hour } = state;
  const doom = partyDoom(state);
  const board: Widget[] = [
    { kind: 'tally', id: 'doom', label: 'Doom', value: doom, tone: 'doom' },
    {
      kind: 'meter',
      id: 'windows',
      label: '',
      look: 'windows',
      value: doom,
      max: Math.max(WINDOWS, doom),
      caption: houseActs
        ? `The house has acted ${['once', 'twice'][houseActs - 1] ?? `${houseActs} times`}`
        : 'The house is watching',
      tone: 'doom',
    },
  ];
  if (round) board.push(...chipRow('round', '', [`Round ${round}`]));
  return {
    look: 'gothic',
    // The dead count here, so that a death never lightens the picture.
    dread: Math.min(1, sumOf(state.characters.map((character) => character.doom)) / DOOM_AT_FULL_DREAD),
    values: { houseActs, doom, round, hour },
    board,
  };
}
