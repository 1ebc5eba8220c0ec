import { rowList, tellGm } from '../../../kit/index.ts';
import { nameOptions, offer } from '../../../parts/index.ts';
import { notNow, type PanelContent } from '../../../play/index.ts';
import { isPresent } from '../characters/character.ts';
import { askToRoll, SECRET_IN_SIGHT } from '../rolls/asking.ts';
import { ratingRow } from '../rolls/parts.ts';
import type { Character } from '../state.ts';
import { command, type HouseTable, type HouseTurn } from '../types.ts';

const REMINDER = 'The house attacks the mind of anyone who sleeps, or is knocked out by anything but wounds.';

/** Reminds the GM, until the house has attacked them or the reminder is crossed off. */
export function mayHaveSlept(turn: HouseTurn, sleepers: Character[]): void {
  if (!sleepers.length) return;
  for (const sleeper of sleepers) sleeper.slept = true;
  tellGm(turn, REMINDER, { tone: 'doom' });
}

export const sleepers = command({
  name: 'sleepers',
  about: 'Cross off the reminder that the house attacks sleepers. Asking for their mental defence does too.',
  who: 'gm',
  run(turn) {
    const { characters } = turn.state;
    if (!characters.some(({ slept }) => slept)) notNow('nothing-owed', 'There is no such reminder.');
    for (const character of characters) character.slept = false;
    tellGm(turn, 'The reminder about sleepers is crossed off.');
  },
});

export function sleeperPanels({ state }: HouseTable): PanelContent[] {
  const asleep = state.characters.filter((character) => character.slept && isPresent(character));
  if (!asleep.length) return [];
  const attack = offer(askToRoll, {
    id: 'attack',
    label: 'Attack them…',
    verb: 'Ask for the defence',
    odds: true,
    args: { defend: true, mental: true },
    fields: [
      { part: 'who', options: nameOptions(asleep), initial: asleep.map(({ id }) => id) },
      ratingRow('vs', 3),
      { part: 'label', placeholder: 'A dream of the cellar' },
      SECRET_IN_SIGHT,
    ],
  });
  const widgets = rowList('sleepers', '', [{ text: REMINDER, tone: 'doom' }]);
  const offers = [attack, offer(sleepers, { id: 'done', label: 'Done' })];
  return [{ id: 'sleepers', title: 'Did anyone sleep?', widgets, offers }];
}
