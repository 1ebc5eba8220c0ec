import { kitFor } from '../../kit/command.ts';
import type { Turn, ViewContext } from '../../play/game.ts';
import type { ArkhamRules } from './settings.ts';
import type { State } from './state.ts';

export type ArkhamTurn = Turn<State, ArkhamRules>;
export type ArkhamViewContext = ViewContext<State, ArkhamRules>;
export type Table = Pick<ArkhamViewContext, 'state' | 'rules'>;

export const { command, characters, anyone } = kitFor<State, ArkhamRules>();
