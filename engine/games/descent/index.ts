import { withShared } from '../../kit/commands/index.ts';
import type { Game } from '../../play/game.ts';
import { CAST_COMMANDS } from './commands/cast.ts';
import { EXPLORE_COMMANDS } from './commands/explore.ts';
import { FIGHT_COMMANDS } from './commands/fight.ts';
import { HOUSE_COMMANDS } from './commands/house.ts';
import { ROLL_COMMANDS } from './commands/rolls.ts';
import { moments } from './moments.ts';
import { tidy } from './rules/tidy.ts';
import { next, party } from './sample.ts';
import { content, type DescentRules, settings } from './settings.ts';
import { type State, start, stateSchema } from './state.ts';
import { actionsOf } from './view/actions.ts';
import { HOUSE_PANELS } from './view/house-panels.ts';
import { humanParts } from './view/human.ts';
import { monsterParts } from './view/monster.ts';
import { promptOf } from './view/prompts.ts';
import { seatPanels } from './view/seat-panels.ts';
import { tableParts } from './view/table.ts';

export const descent: Game<State, DescentRules> = {
  id: 'descent',
  title: 'Descent Into Madness',
  credit:
    'By Gabe Dellario, Jack Hu, John Kouassi, Sam Lebowitz and Nick Rice. Doomcast is unofficial, and its cards and narration are its own.',
  state: stateSchema,
  start,
  settings,
  content,
  commands: withShared([...ROLL_COMMANDS, ...EXPLORE_COMMANDS, ...FIGHT_COMMANDS, ...HOUSE_COMMANDS, ...CAST_COMMANDS]),
  moments,
  gauge: { value: 'wounds', label: 'Wounds' },
  usualDice: 'd8',
  neverSecret: ['fight', 'scene', 'active'],
  tidy,
  view: {
    table: tableParts,
    gmPanels: HOUSE_PANELS,
    seatPanels,
    character: humanParts,
    foe: monsterParts,
    prompt: promptOf,
    actions: actionsOf,
  },
  sample: { party, next },
};
