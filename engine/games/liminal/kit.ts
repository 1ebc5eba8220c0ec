import { kitFor } from '../../kit/command.ts';
import type { Turn, ViewContext } from '../../play/game.ts';
import type { LiminalRules } from './settings.ts';
import type { State } from './state.ts';

export type LiminalTurn = Turn<State, LiminalRules>;
export type LiminalViewContext = ViewContext<State, LiminalRules>;
/** A turn and a view's context are both one. */
export type Table = Pick<LiminalViewContext, 'state' | 'rules'>;

export const { command, characters, foes, anyone } = kitFor<State, LiminalRules>();
