import { withShared } from '../../kit/commands/index.ts';
import type { Game } from '../../play/game.ts';
import { emptyTable } from '../../play/state.ts';
import { ACTIONS } from './commands/actions.ts';
import { ANSWERS } from './commands/answers.ts';
import { CAST } from './commands/cast.ts';
import { GEAR } from './commands/gear.ts';
import { HEALING } from './commands/healing.ts';
import { INSIGHT } from './commands/insight.ts';
import { PERILS } from './commands/perils.ts';
import { SCENES } from './commands/scenes.ts';
import { moments } from './moments.ts';
import { session } from './rules/scenes.ts';
import { tidy } from './rules/tidy.ts';
import { next, party } from './sample.ts';
import { type ArkhamRules, content, settings } from './settings.ts';
import { type State, stateSchema } from './state.ts';
import { actionsOf } from './view/actions.ts';
import { gmPanels } from './view/panels.ts';
import { investigatorParts, npcParts } from './view/plates.ts';
import { promptOf } from './view/prompts.ts';
import { seatPanels, tableParts } from './view/table.ts';

export const arkham: Game<State, ArkhamRules> = {
  id: 'arkham',
  title: 'Arkham Horror RPG',
  credit: 'From Arkham Horror: The Roleplaying Game (Edge Studio). Doomcast is unofficial.',
  state: stateSchema,
  start: () => ({ ...emptyTable(), scene: 1, fight: null, minute: 0 }),
  settings,
  content,
  commands: withShared([...ACTIONS, ...ANSWERS, ...HEALING, ...INSIGHT, ...SCENES, ...PERILS, ...CAST, ...GEAR]),
  moments,
  gauge: { value: 'horror', label: 'Horror' },
  usualDice: 'd6',
  tidy,
  session,
  view: {
    table: tableParts,
    gmPanels: [gmPanels],
    seatPanels,
    character: investigatorParts,
    foe: npcParts,
    prompt: promptOf,
    actions: actionsOf,
  },
  sample: { party, next },
};
