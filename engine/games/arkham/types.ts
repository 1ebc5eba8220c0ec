import { kitFor } from '../../kit/index.ts';
import type { Scope, Table, Turn, ViewContext } from '../../play/index.ts';
import type { ArkhamRules } from './settings.ts';
import type { State } from './state.ts';

export type ArkhamTurn = Turn<State, ArkhamRules>;
export type ArkhamTable = Table<State, ArkhamRules>;
export type ArkhamContext = ViewContext<State, ArkhamRules>;
export type ArkhamScope = Scope<State, ArkhamRules>;

export const { command, characters, anyone } = kitFor<State, ArkhamRules>();
