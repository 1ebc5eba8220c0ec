import { kitFor } from '../../kit/index.ts';
import type { Scope, Table, Turn, ViewContext } from '../../play/index.ts';
import type { LiminalRules } from './common/settings.ts';
import type { State } from './state.ts';

export type LiminalTurn = Turn<State, LiminalRules>;
export type LiminalTable = Table<State, LiminalRules>;
export type LiminalContext = ViewContext<State, LiminalRules>;
export type LiminalScope = Scope<State, LiminalRules>;

export const { command, characters, foes, anyone } = kitFor<State, LiminalRules>();
