// The games import this folder through here. Playing and checking a move are left out, since no rule does that itself.

export * from './audience.ts';
export * from './cast.ts';
export * from './faults.ts';
export * from './game.ts';
export * from './json.ts';
export * from './prompts.ts';
export * from './refusal.ts';
export * from './rules.ts';
export * from './scope.ts';
export * from './state.ts';
