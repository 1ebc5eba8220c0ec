import { kitFor } from '../../kit/index.ts';
import type { Table, Turn, ViewContext } from '../../play/index.ts';
import type { HouseRules } from './settings.ts';
import type { State } from './state.ts';

export type HouseTurn = Turn<State, HouseRules>;
export type HouseTable = Table<State, HouseRules>;
export type HouseContext = ViewContext<State, HouseRules>;

export const { command, characters, foes, anyone } = kitFor<State, HouseRules>();
