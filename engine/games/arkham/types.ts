import { kitFor } from '../../kit/command.ts';
import type { Table, Turn, ViewContext } from '../../play/game.ts';
import type { Scope } from '../../play/scope.ts';
import type { ArkhamRules } from './settings.ts';
import type { State } from './state.ts';

export type ArkhamTurn = Turn<State, ArkhamRules>;
export type ArkhamTable = Table<State, ArkhamRules>;
export type ArkhamContext = ViewContext<State, ArkhamRules>;
export type ArkhamScope = Scope<State, ArkhamRules>;

export const { command, characters, anyone } = kitFor<State, ArkhamRules>();
