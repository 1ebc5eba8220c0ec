import { withShared } from '../../kit/commands/index.ts';
import type { Game } from '../../play/game.ts';
import { emptyTable } from '../../play/state.ts';
import { CAST_COMMANDS } from './commands/cast.ts';
import { COMBAT_COMMANDS } from './commands/combat.ts';
import { CREATION_COMMANDS } from './commands/creation.ts';
import { CREATURE_COMMANDS } from './commands/creatures.ts';
import { FALLOUT_COMMANDS } from './commands/fallout.ts';
import { HARM_COMMANDS } from './commands/harm.ts';
import { ITEM_COMMANDS } from './commands/items.ts';
import { MAGIC_COMMANDS } from './commands/magic.ts';
import { ORACLE_COMMANDS } from './commands/oracles.ts';
import { SAVE_COMMANDS } from './commands/saves.ts';
import { SET_COMMANDS } from './commands/set.ts';
import { USING_COMMANDS } from './commands/using.ts';
import { VEHICLE_COMMANDS } from './commands/vehicles.ts';
import { moments } from './moments.ts';
import { tidy } from './rules/tidy.ts';
import { sample } from './sample.ts';
import { content, type LiminalRules, settings } from './settings.ts';
import type { State } from './state.ts';
import { storedState } from './stored.ts';
import { actionsOf } from './view/actions.ts';
import { characterContent } from './view/character.ts';
import { foeContent } from './view/foe.ts';
import { gmPanels } from './view/panels.ts';
import { promptOf } from './view/prompts.ts';
import { seatPanels, tableContent } from './view/table.ts';

export const liminal: Game<State, LiminalRules> = {
  id: 'liminal',
  title: 'Liminal Horror',
  credit: 'Liminal Horror is by Nick Erickson (Goblin Archives), under CC BY-SA 4.0. Doomcast is unofficial.',
  state: storedState,
  start: () => ({ ...emptyTable(), vehicles: [], taken: [], omens: [], round: 0, day: 1, hour: 0 }),
  settings,
  content,
  commands: withShared([
    ...SAVE_COMMANDS,
    ...HARM_COMMANDS,
    ...COMBAT_COMMANDS,
    ...CREATURE_COMMANDS,
    ...FALLOUT_COMMANDS,
    ...MAGIC_COMMANDS,
    ...ITEM_COMMANDS,
    ...USING_COMMANDS,
    ...VEHICLE_COMMANDS,
    ...ORACLE_COMMANDS,
    ...CREATION_COMMANDS,
    ...CAST_COMMANDS,
    ...SET_COMMANDS,
  ]),
  moments,
  gauge: { value: 'dread', label: 'Dread' },
  usualDice: 'd20',
  hasInventory: true,
  tidy,
  view: {
    table: tableContent,
    gmPanels: [gmPanels],
    seatPanels,
    character: characterContent,
    foe: foeContent,
    prompt: promptOf,
    actions: actionsOf,
  },
  sample,
};
