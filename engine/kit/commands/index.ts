import type { Command, Moment } from '../../play/game.ts';
import { disclose } from './disclose.ts';
import { redo, session, undo } from './log.ts';
import { sheet } from './sheet.ts';
import { away, back, conceal, dismiss, party, remove, reveal } from './table.ts';

export const SHARED_COMMANDS: Command[] = [
  sheet,
  party,
  remove,
  away,
  back,
  reveal,
  conceal,
  disclose,
  dismiss,
  session,
  undo,
  redo,
];

/** A game spreads these into its own. */
export const SHARED_MOMENTS: Record<string, Moment> = {
  'session-start': { label: 'A game session starts' },
  'session-end': { label: 'A game session ends' },
  'foe-appears': { label: 'A foe appears', effect: 'omen', chapter: true },
};
