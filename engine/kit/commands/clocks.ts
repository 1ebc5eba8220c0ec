import type { Command, Moment } from '../../play/game.ts';

export const CLOCK_COMMANDS: Command[] = [];
export const CLOCK_MOMENTS: Record<string, Moment> = {};
