import type { Command, Moment } from '../../play/game.ts';

export const HANDOUT_COMMANDS: Command[] = [];
export const HANDOUT_MOMENTS: Record<string, Moment> = {};
