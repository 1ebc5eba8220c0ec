import type { Command, Moment } from '../../play/game.ts';

export const LOCATION_COMMANDS: Command[] = [];
export const LOCATION_MOMENTS: Record<string, Moment> = {};
