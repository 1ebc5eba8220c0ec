import { ask, notNow } from '../../play/index.ts';
import { ROOMS } from './rooms/map.ts';
import type { Prompt, State } from './state.ts';
import type { DescentTurn } from './types.ts';

// Where the game stands, and what may be done there.

export function phaseOf({ ending, fight, scene, room }: State): string {
  return ending ?? (fight ? 'fight' : scene ? 'scene' : room ? 'room' : 'between-rooms');
}

export const hasBegun = ({ room, done }: State): boolean => room !== null || done.length > 0;

export const isBetweenRooms = ({ room, fight, ending }: State): boolean => !room && !fight && !ending;

export function mustBeUnderWay({ ending }: State): void {
  if (ending) notNow('game-over', 'This game is over. The House can deal a new one.', 'Write: restart');
}

export function mustBeBetweenRooms(state: State, what: string): void {
  mustBeUnderWay(state);
  if (state.fight) notNow('in-a-fight', `${what} between rooms, and a fight is on.`);
  if (state.room) notNow('in-a-room', `${what} between rooms. Finish the ${ROOMS[state.room].name} first.`);
}

/** Each turn leads to the next one's prompt, so one secret roll would otherwise hide the rest of the game. */
export function askOpenly(turn: DescentTurn, prompt: Parameters<typeof ask<State>>[1]): void {
  const { secret } = turn;
  turn.secret = false;
  ask(turn, prompt);
  turn.secret = secret;
}

export const waitingFor = (state: State, ...kinds: Prompt['kind'][]): Prompt | undefined =>
  state.prompts.find(({ kind }) => kinds.includes(kind));
