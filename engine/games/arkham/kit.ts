import { kitFor } from '../../commands/command.ts';
import type { Sight } from '../../game.ts';
import type { Turn } from '../../turn.ts';
import type { ArkhamRules } from './settings.ts';
import type { State } from './state.ts';

export type ArkhamTurn = Turn<State, ArkhamRules>;
export type ArkhamSight = Sight<State, ArkhamRules>;
export type Table = Pick<ArkhamSight, 'state' | 'rules'>;

export const { command, characters, anyone } = kitFor<State, ArkhamRules>();
