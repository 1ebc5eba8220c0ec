import { kitFor } from '../../kit/index.ts';
import type { Scope, Table, Turn, ViewContext } from '../../play/index.ts';
import type { DescentRules } from './settings.ts';
import type { State } from './state.ts';

export type DescentTurn = Turn<State, DescentRules>;
export type DescentTable = Table<State, DescentRules>;
export type DescentContext = ViewContext<State, DescentRules>;
export type DescentScope = Scope<State, DescentRules>;

export const { command, characters, foes, anyone } = kitFor<State, DescentRules>();
