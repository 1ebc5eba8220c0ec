import { withShared } from '../../kit/commands/index.ts';
import { isFoe } from '../../play/cast.ts';
import type { Game } from '../../play/game.ts';
import { emptyTable } from '../../play/state.ts';
import { ACTION_COMMANDS } from './commands/actions.ts';
import { ASKING_COMMANDS } from './commands/asking.ts';
import { CAST_COMMANDS } from './commands/cast.ts';
import { COMBAT_COMMANDS } from './commands/combat.ts';
import { DOOM_COMMANDS } from './commands/doom.ts';
import { HEALING_COMMANDS } from './commands/healing.ts';
import { moments } from './moments.ts';
import { moveOn } from './rules/roll.ts';
import { tidy } from './rules/tidy.ts';
import { next, party } from './sample.ts';
import { content, type HouseRules, settings } from './settings.ts';
import { type State, stateSchema } from './state.ts';
import { actionsOf } from './view/actions.ts';
import { characterParts } from './view/character.ts';
import { foeParts } from './view/foe.ts';
import { GM_PANELS } from './view/panels.ts';
import { promptOf } from './view/prompts.ts';
import { tableParts } from './view/table.ts';

export const house: Game<State, HouseRules> = {
  id: 'house',
  title: 'The House System',
  credit: 'From The Darkest House, by Monte Cook (Monte Cook Games). Doomcast is unofficial.',
  state: stateSchema,
  start: () => ({ ...emptyTable(), houseActs: 0, nextAct: 0, untoldActs: [], owed: [], round: 0, hour: 0 }),
  settings,
  content,
  commands: withShared([
    ...ACTION_COMMANDS,
    ...COMBAT_COMMANDS,
    ...HEALING_COMMANDS,
    ...DOOM_COMMANDS,
    ...ASKING_COMMANDS,
    ...CAST_COMMANDS,
  ]),
  moments,
  gauge: { value: 'doom', label: 'Doom' },
  usualDice: '2d6',
  ambiguousRoll: (number) =>
    number <= 10
      ? `That could mean two things. Write "roll vs ${number}" for a task of Rating ${number}, or "roll d${number}" for one die.`
      : undefined,
  beforePlainRoll(turn) {
    if (turn.acting && !isFoe(turn.acting)) moveOn(turn, turn.acting);
  },
  tidy,
  view: {
    table: tableParts,
    gmPanels: GM_PANELS,
    character: characterParts,
    foe: foeParts,
    prompt: promptOf,
    actions: actionsOf,
  },
  sample: { party, next },
};
