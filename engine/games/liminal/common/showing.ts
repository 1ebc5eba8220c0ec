import { parseDice } from '../../../dice/notation.ts';
import { type Thrown, throwDice } from '../../../dice/throw.ts';
import { banner, rollBeat, rolling } from '../../../kit/index.ts';
import type { Told } from '../../../play/index.ts';
import type { RollBeat, Tone } from '../../../screen/index.ts';
import { sentence } from '../../../text.ts';
import type { Fighter } from '../state.ts';
import type { LiminalTurn } from '../types.ts';
import { type Ranged, resultOf, rowAt } from './tables.ts';

export const rollDice = (turn: LiminalTurn, dice: string, role: string): Thrown =>
  throwDice(parseDice(dice), rolling(turn, role));

/** With nobody named, the Warden rolls. */
export function showRoll(
  turn: LiminalTurn,
  who: Fighter | undefined,
  roll: Thrown,
  more: Partial<RollBeat> & { label: string },
  privacy?: Omit<Told, 'beat'>,
): void {
  const roller = who ?? { name: 'The Warden' };
  const text = `${roller.name} rolls ${roll.total} (${more.label})${more.verdict ? `: ${more.verdict}` : ''}.`;
  turn.show(rollBeat(roller, { ...roll, text, ...more }), privacy);
}

/** Rolls on a table and shows what came up. A plain list takes the die of its length. */
export function rollOnTable<T>(
  turn: LiminalTurn,
  who: Fighter | undefined,
  table: Ranged<T> | readonly T[],
  role: string,
  more: Partial<RollBeat> & { label: string },
  spoken: (result: T) => string = String,
): T {
  const roll = rollDice(turn, 'rows' in table ? table.dice : `d${table.length}`, role);
  const result = 'rows' in table ? resultOf(table, roll.total) : rowAt(table, roll.total);
  showRoll(turn, who, roll, { verdict: spoken(result), ...more });
  return result;
}

/** Shows a banner whose title is someone's name and then `what`: "Ada is dying". */
export function announce(
  turn: LiminalTurn,
  who: Fighter,
  what: string,
  how: { moment: string; tone: Tone; aside?: string },
): void {
  const title = `${who.name} ${what}`;
  banner(turn, title, {
    text: `${sentence(title)}${how.aside ? ` ${sentence(how.aside)}` : ''}`,
    subject: who.id,
    ...how,
  });
}
