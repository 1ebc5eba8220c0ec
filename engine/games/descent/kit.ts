import { kitFor } from '../../kit/command.ts';
import type { Turn, ViewContext } from '../../play/game.ts';
import type { Scope } from '../../play/scope.ts';
import type { DescentRules } from './settings.ts';
import type { State } from './state.ts';

export type DescentTurn = Turn<State, DescentRules>;
export type DescentViewContext = ViewContext<State, DescentRules>;
/** A turn and a view's context are both one. */
export type Table = Pick<DescentViewContext, 'state' | 'rules'>;

export const { command, characters, foes, anyone } = kitFor<State, DescentRules>();

/** For a part whose words depend on the table. */
export const tableOf = ({ state, rules }: Scope): Table => ({ state, rules }) as Table;
