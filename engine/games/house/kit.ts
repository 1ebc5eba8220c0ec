import { kitFor } from '../../kit/command.ts';
import type { Turn, ViewContext } from '../../play/game.ts';
import type { HouseRules } from './settings.ts';
import type { State } from './state.ts';

export type HouseTurn = Turn<State, HouseRules>;
export type HouseViewContext = ViewContext<State, HouseRules>;
/** All that reckoning a roll needs. A turn and a view's context are both one. */
export type Table = Pick<HouseViewContext, 'state' | 'rules'>;

export const { command, characters, foes, anyone } = kitFor<State, HouseRules>();
