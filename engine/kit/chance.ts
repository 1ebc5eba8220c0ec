import type { Random } from '../dice/random.ts';
import type { Turn } from '../play/game.ts';

/** Dice on the table, all for one role, to hand to whatever takes a `Random`. */
export const rolling =
  (turn: Turn, role: string): Random =>
  (sides) =>
    turn.roll(sides, role);

/** The same for chance that nobody watches. */
export const drawing =
  (turn: Turn, role: string): Random =>
  (sides) =>
    turn.draw(sides, role);
